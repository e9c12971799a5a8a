import { messagesOf } from '../words/language';

export const t = messagesOf('engine');
