import { driversOf } from '../kits/racing/wheel';
import { pilot, THINK_EVERY_TICKS } from './pilot';

export const { bot } = driversOf(pilot, THINK_EVERY_TICKS);
