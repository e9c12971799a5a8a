import { messagesOf } from '@playloft/engine/words';

export const t = messagesOf('five-in-a-row');
