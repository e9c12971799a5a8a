/** The zod schemas. A browser should load them only with the form that needs them. */
export * from './accounts/fields';
export * from './accounts/forms';
export { calls } from './calls';
export { eventPlan } from './console/events';
export { staffPassword } from './console/staff';
export { requiredText } from './fields';
export { matchSubscription } from './together/matches';
export { raceSubscription } from './together/races';
