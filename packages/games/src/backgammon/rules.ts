import { at } from '@playloft/engine/rules';
import { rivalRules } from '../kits/board/rivals';
import { match } from './match';
import { borneOff } from './men';
import { opponent } from './opponent';

const POINTS = { matchPoint: 250, manOff: 8, pointHeld: 2 };

export const rules = rivalRules(match, {
  opponent,
  points({ points, men }, side) {
    const own = at(men, side);
    const held = own.slice(0, 5).filter((count) => count > 1).length;
    return (
      POINTS.matchPoint * at(points, side) + POINTS.manOff * borneOff(own) + POINTS.pointHeld * held
    );
  },
  thinkingTicks({ stage, turn }) {
    if (stage === 'move') return turn.steps.length === 0 ? 60 : 28;
    return turn.isBlocked ? 100 : 36;
  },
});
