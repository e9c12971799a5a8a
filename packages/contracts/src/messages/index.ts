import { messagesOf } from '@playloft/engine/words';

/** In a browser this speaks the page's language. The server's is English, and is translated as it leaves. */
export const t = messagesOf('contracts');
