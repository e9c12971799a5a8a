import { at } from '@playloft/engine/rules';
import { rivalRules } from '../kits/board/rivals';
import { match } from './match';
import { opponent } from './opponent';
import { totalOf } from './scoring';

export const rules = rivalRules(match, {
  opponent,
  points: ({ cards }, side) => 2 * totalOf(at(cards, side)),
  thinkingTicks: ({ throws }) => (throws === 0 ? 45 : 72),
});
