import { messagesOf } from '@playloft/engine/words';

/** It always speaks English, which is what is stored. `Words.say` translates that as it leaves. */
export const t = messagesOf('api');
