import { at, sum, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { rivalRules } from '../kits/board/rivals';
import { match } from './match';
import { opponent } from './opponent';
import { paceOf } from './pace';
import { storeOf } from './sowing';

/** For all of the seeds, however many there are. */
const POINTS = 480;
const PAUSE_TICKS = 24;

export const rules = rivalRules(match, {
  opponent,
  points: ({ hollows }, side) => (POINTS * at(hollows, storeOf(side))) / sum(hollows),
  thinkingTicks: (position) => PAUSE_TICKS + (paceOf(position).doneMs * TICKS_PER_SECOND) / 1000,
});
