/** The zod schemas. A browser should load them only with the form that needs them. */
export * from './accounts/fields';
export * from './accounts/forms';
export { calls } from './calls';
export { eventPlan } from './console/events';
export { staffPassword } from './console/staff';
export { advertising, appearance, audience, identity } from './design/fields';
export {
  footerLink,
  gamesRow,
  headTags,
  menuLink,
  ownListing,
  redirect,
  textRow,
  welcomeRow,
} from './design/lists';
export { requiredText } from './fields';
export { matchSubscription } from './together/matches';
export { raceSubscription } from './together/races';

export { WORDED } from './worded';
