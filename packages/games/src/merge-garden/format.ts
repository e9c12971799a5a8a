import type { WorldFormat } from '@playloft/engine/rules';
import { t } from './messages';
import type { Move } from './rules';
import { FEATURES, garden, type State } from './state';

export const format: WorldFormat<State, Move> = {
  version: 1,
  state: garden,
  describe: ({ restored }) =>
    t('{count} of {all} restored', { count: restored.length, all: FEATURES }),
};
