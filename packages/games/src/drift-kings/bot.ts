import { driversOf } from '../kits/racing/wheel';
import { pilot, THINK_EVERY_TICKS } from './pilot';

export const { bot, shortSighted } = driversOf(pilot, THINK_EVERY_TICKS);
