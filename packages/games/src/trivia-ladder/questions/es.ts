export { default as bank } from './es.json' with { type: 'json' };
