import { at } from '@playloft/engine/rules';
import { rivalRules } from '../kits/board/rivals';
import { match } from './match';
import { opponent } from './opponent';

export const rules = rivalRules(match, {
  opponent,
  hasSecrets: true,
  points: ({ scores }, side) => at(scores, side),
  thinkingTicks: () => 90,
});
