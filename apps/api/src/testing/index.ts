/** What browser tests and benchmarks use. It needs `npm run build` first. */
export { type BuiltSite, startBuiltSite } from './built-site';
export { type Mail, readMailbox } from './mailbox';
export { freePort } from './ports';
export { removeFolder, temporaryFolder } from './postgres';
export { type SocialStandIn, startSocialStandIn } from './social';
