export { default as bank } from './hi.json' with { type: 'json' };
