import { at } from '@playloft/engine/rules';
import { rivalRules } from '../kits/board/rivals';
import { MEN } from './board';
import { match } from './match';
import { opponent } from './opponent';

const POINTS = { taken: 40, survivor: 30 };

export const rules = rivalRules(match, {
  opponent,
  points({ left, ending, side: toMove }, side) {
    const hasWon = (ending === 'beaten' || ending === 'blocked') && toMove !== side;
    const taken = ending === 'blocked' && hasWon ? MEN - 2 : MEN - at(left, 1 - side);
    return POINTS.taken * taken + (hasWon ? POINTS.survivor * at(left, side) : 0);
  },
});
