import { messagesOf } from '@playloft/engine/words';

/** `boot.ts` learns the page's language before it imports the app, so tables may call this too. */
export const t = messagesOf('web');
