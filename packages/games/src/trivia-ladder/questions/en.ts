export { default as bank } from './en.json' with { type: 'json' };
