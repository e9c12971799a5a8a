import { messagesOf } from '@playloft/engine/words';

export const t = messagesOf('8ball-pool-pro');
