import type { Bot } from '@playloft/engine/rules';
import { changeOf, KEY_TICKS, keyOf, notchOf } from '../kits/racing/wheel';
import { courseOf } from './course';
import { pilot, THINK_EVERY_TICKS } from './pilot';
import type { Move, State } from './state';

const steeredBy =
  (hand: typeof notchOf, everyTicks: number): Bot<State, Move> =>
  ({ car, level, clock, controls }) =>
    clock % everyTicks === 0
      ? changeOf(pilot(car, courseOf(level), clock, hand), controls)
      : undefined;

export const bot = steeredBy(notchOf, THINK_EVERY_TICKS);
export const shortSighted = steeredBy(keyOf, KEY_TICKS);
