import { messagesOf } from '@playloft/engine/words';

export const t = messagesOf('apple-collector-conquest');
