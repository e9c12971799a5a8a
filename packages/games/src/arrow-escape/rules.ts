/** Winding trains leave a picture one at a time, each straight ahead, and only if its line is clear. */
import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { holdOn, holdsFor } from './holds';
import { blockerOf } from './lines';
import { sidingsFor } from './sidings';
import type { Cue, Options, State } from './state';

const move = moves.fields({ train: moves.int(0, 99) });
export type Move = MoveOf<typeof move>;

export const HEARTS = 3;
const POINTS = { train: 20, heart: 150 };

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const sidings = sidingsFor(level, rng);
    return {
      ...options,
      ...sidings,
      holds: holdsFor(level, sidings, rng),
      level,
      gone: [],
      bumps: 0,
    };
  },
  play(state, { train }, { cue }) {
    if (train >= state.trains.length || state.gone.includes(train)) return false;
    if (holdOn(state, train)) return false;
    const into = blockerOf(state, train);
    if (into === undefined) cue({ kind: 'left', train, count: state.gone.push(train) });
    else {
      state.bumps += 1;
      cue({ kind: 'bumped', train, into });
    }
    if (state.gone.length === state.trains.length) cue({ kind: 'solved', slips: state.bumps });
    return true;
  },
  undoable: () => true,

  status({ gone, trains, bumps }) {
    const score = POINTS.train * gone.length;
    if (gone.length === trains.length)
      return { phase: 'won', score: score + POINTS.heart * (HEARTS - bumps) };
    return { phase: bumps < HEARTS ? 'waiting' : 'lost', score };
  },
};
