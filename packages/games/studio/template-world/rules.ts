/** Pots of flowers, which grow whether or not anyone is watching. */
import {
  at,
  MOST_SECONDS_AWAY,
  type MoveOf,
  moves,
  range,
  type Rules,
  saved,
  type StateOf,
  TICKS_PER_SECOND,
  type WorldFormat,
} from '@playloft/engine/rules';
import { t } from './messages';

const POTS = 4;
export const BLOOM_TICKS = 20 * TICKS_PER_SECOND;

const garden = saved.fields({
  /** Each pot's age in ticks, or 0 while it is empty. */
  ages: saved.list(saved.int(0, BLOOM_TICKS), POTS).check(saved.minLength(POTS)),
  picked: saved.amount(),
});

const move = moves.union([
  moves.fields({ pot: moves.int(0, POTS - 1) }),
  moves.fields({ secondsAway: moves.int(0, MOST_SECONDS_AWAY) }),
]);

export type State = StateOf<typeof garden>;
export type Move = MoveOf<typeof move>;
export type Cue = { kind: 'sown' | 'picked'; picked: number };

function grow(state: State, ticks: number): void {
  state.ages = state.ages.map((age) => (age === 0 ? 0 : Math.min(BLOOM_TICKS, age + ticks)));
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,
  start: () => ({ ages: range(POTS).map(() => 0), picked: 0 }),
  play(state, played, { cue }) {
    if ('secondsAway' in played) {
      grow(state, played.secondsAway * TICKS_PER_SECOND);
      return true;
    }
    const age = at(state.ages, played.pot);
    if (age > 0 && age < BLOOM_TICKS) return false;
    state.ages[played.pot] = age === 0 ? 1 : 0;
    if (age > 0) state.picked += 1;
    cue({ kind: age === 0 ? 'sown' : 'picked', picked: state.picked });
    return true;
  },
  tick: (state) => grow(state, 1),
  status: ({ picked }) => ({ phase: 'running', score: picked }),
};

export const format: WorldFormat<State, Move> = {
  version: 1,
  state: garden,
  away: (secondsAway) => ({ secondsAway }),
  describe: ({ picked }) => t('{picked} picked', { picked }),
};
