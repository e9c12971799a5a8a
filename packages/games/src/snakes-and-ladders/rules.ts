import { at, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { rivalRules, SEATS } from '../kits/board/rivals';
import { match } from './match';
import { opponent } from './opponent';
import { paceOf } from './pace';

const TICKS = { choosing: 65, pause: 16 };

export const rules = rivalRules(match, {
  opponent,
  seats: ({ climbers }) => SEATS[climbers],
  points: ({ squares }, side) => at(squares, side),
  thinkingTicks: (position) =>
    position.step === 'choose'
      ? TICKS.choosing
      : TICKS.pause + (paceOf(position).doneMs * TICKS_PER_SECOND) / 1000,
});
