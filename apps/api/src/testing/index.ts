/** What browser tests and benchmarks use. It needs `npm run build` first. */
export { type BuiltSite, startBuiltSite } from './built-site';
export { type Mail, readMailbox } from './mailbox';
export { freePort } from './ports';
export { removeFolder, temporaryFolder } from './postgres';
export { type SocialStandIn, startSocialStandIn } from './social';
export { foldBoards } from '../features/boards/buckets';
export { standingOf } from '../features/boards/standing';
export type { Database } from '../platform/database/client';
export { bearerClient, clientOf } from './client';
export { withDatabase } from './with-database';
export { press, startStripeStandIn, type StripeStandIn } from './stripe';
export { zipOf } from './zips';
export { monetizeRow } from './feeds';
