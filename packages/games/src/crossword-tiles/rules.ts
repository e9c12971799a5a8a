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

export const rules: typeof table & { prepare: typeof openLexicon } = {
  ...table,
  prepare: openLexicon,
  // A word draws new tiles, so only a run that is not recorded may take one back.
  undoable: (_move, _state, casual) => casual,
};
