export { default as shapes } from '../shapes.json' with { type: 'json' };
