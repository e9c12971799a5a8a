import { createBot } from '../kits/logic/logic';
import { logic } from './rules';

export const bot = createBot(logic);
