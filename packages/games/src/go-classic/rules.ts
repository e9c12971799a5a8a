import { at } from '@playloft/engine/rules';
import { rivalRules } from '../kits/board/rivals';
import { totalsOf } from './counting';
import { match } from './match';
import { opponent } from './opponent';

const POINTS = { prisoner: 5, mostPrisoners: 30, pointOfArea: 6 };

export const rules = rivalRules(match, {
  opponent,
  // The lessons are worth the same whoever the rival is.
  rivalIn: ({ mode, opponent: chosen }) => (mode === 'lessons' ? 'easy' : chosen),
  points({ stones, dead, prisoners, step, lesson }, side) {
    const area = step === 'over' && lesson === null ? at(totalsOf(stones, dead), side) : 0;
    return (
      POINTS.prisoner * Math.min(POINTS.mostPrisoners, at(prisoners, side)) +
      POINTS.pointOfArea * area
    );
  },
});
