import { driversOf } from '../kits/racing/wheel';
import { courseOf } from './course';
import { pilot, THINK_EVERY_TICKS } from './pilot';
import type { Controls, State } from './state';

export const { bot, shortSighted } = driversOf<State, Controls>(
  ({ car, level, clock }, hand) => pilot(car, courseOf(level), clock, hand),
  THINK_EVERY_TICKS,
);
