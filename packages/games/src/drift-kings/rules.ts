import type { Rules } from '@playloft/engine/rules';
import { drift, isHome, stateAt } from './drift';
import { medalOf } from './pilot';
import { type Cue, type Move, move, type Options, type State } from './state';

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options, varied }) =>
    stateAt(level, options.car, varied ? rng.range(-2, 2) : 0),
  play(state, controls) {
    state.controls = { ...controls };
    return true;
  },
  tick(state, world) {
    if (state.controls) drift(state, state.controls, world.cue);
    if (isHome(state)) world.cue({ kind: 'finish', medal: medalOf(state) });
  },
  status(state) {
    const score = state.banked;
    if (isHome(state)) return { phase: medalOf(state) > 0 ? 'won' : 'lost', score };
    return { phase: state.controls ? 'running' : 'waiting', score };
  },
};
