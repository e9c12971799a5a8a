import { messagesOf } from '@playloft/engine/words';

export const t = messagesOf('snakes-and-ladders');
