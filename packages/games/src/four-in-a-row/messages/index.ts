import { messagesOf } from '@playloft/engine/words';

export const t = messagesOf('four-in-a-row');
