import { rivalRules } from '../kits/board/rivals';
import { countOf } from './board';
import { match } from './match';
import { opponent } from './opponent';

const POINTS_A_DISC = 8;

export const rules = rivalRules(match, {
  opponent,
  points: ({ squares, goal, last }, side) =>
    last === null ? 0 : POINTS_A_DISC * countOf(squares, goal === 'most' ? side : 1 - side),
  thinkingTicks: ({ isAgain }) => (isAgain ? 80 : 55),
});
