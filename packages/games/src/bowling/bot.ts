import { tableBot } from '@playloft/engine/rules';
import { match } from './match';
import { opponent } from './opponent';

export const bot = tableBot(match, opponent);
