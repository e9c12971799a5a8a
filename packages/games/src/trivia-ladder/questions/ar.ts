export { default as bank } from './ar.json' with { type: 'json' };
