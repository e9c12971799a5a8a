import { messagesOf } from '@playloft/engine/words';

export const t = messagesOf('connect-the-dots-deluxe');
