import { at } from '@playloft/engine/rules';
import { rivalRules } from '../kits/board/rivals';
import { openLexicon } from './lexicon';
import { match } from './match';
import { opponent } from './opponent';

const table = rivalRules(match, {
  opponent,
  hasSecrets: true,
  points: ({ scores }, side) => at(scores, side),
  thinkingTicks: () => 90,
});

export const rules = { ...table, prepare: openLexicon };
