export const CONSOLE_ROOT = '/admin';

/** The link that a new site's start prints leads here, with its token as the fragment. */
export const CLAIM_PATH = `${CONSOLE_ROOT}/welcome`;
