import type { WorldFormat } from '@playloft/engine/rules';
import { t } from './messages';
import type { Move } from './rules';
import { farm, type State } from './state';

export const format: WorldFormat<State, Move> = {
  version: 1,
  state: farm,
  describe: (state) => t('Day {day}, rank {rank}', { day: state.day + 1, rank: state.rank + 1 }),
};
