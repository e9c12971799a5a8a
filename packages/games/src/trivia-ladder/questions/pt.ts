export { default as bank } from './pt.json' with { type: 'json' };
