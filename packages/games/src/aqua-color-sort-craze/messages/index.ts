import { messagesOf } from '@playloft/engine/words';

export const t = messagesOf('aqua-color-sort-craze');
