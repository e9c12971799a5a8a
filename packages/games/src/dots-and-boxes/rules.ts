import { rivalRules, SEATS } from '../kits/board/rivals';
import { match, pensOf } from './match';
import { opponent } from './opponent';

const POINTS_A_PEN = 20;

export const rules = rivalRules(match, {
  opponent,
  seats: ({ farmers }) => SEATS[farmers],
  points: (position, side) => POINTS_A_PEN * pensOf(position, side),
  thinkingTicks: ({ turn, side }) => (turn.side === side ? 20 : 36),
});
