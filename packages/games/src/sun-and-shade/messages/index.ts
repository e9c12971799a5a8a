import { messagesOf } from '@playloft/engine/words';

export const t = messagesOf('sun-and-shade');
