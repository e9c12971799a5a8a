import { tableBot } from '@playloft/engine/rules';
import { opponent } from './opponent';
import { tournament } from './tournament';

export const bot = tableBot(tournament, opponent);
