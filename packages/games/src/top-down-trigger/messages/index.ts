import { messagesOf } from '@playloft/engine/words';

export const t = messagesOf('top-down-trigger');
