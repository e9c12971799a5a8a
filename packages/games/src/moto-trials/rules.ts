import type { Rules } from '@playloft/engine/rules';
import { medalForTime, trialStatus } from '../kits/racing/medals';
import { CYCLE_TICKS } from './course';
import { standardsOf } from './pilot';
import { type Cue, type Move, move, type Options, type State } from './state';
import { advance, isHome, stateAt, timeOf } from './trial';

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options, varied }) =>
    stateAt(level, options.bike, varied ? rng.int(1, CYCLE_TICKS) : 0),
  play(state, controls) {
    state.controls = { ...controls };
    return true;
  },
  tick(state, world) {
    if (state.controls) advance(state, state.controls, world.cue);
    if (isHome(state))
      world.cue({ kind: 'finish', medal: medalForTime(timeOf(state), standardsOf(state.level)) });
  },
  status: (state) =>
    trialStatus(
      {
        ticks: timeOf(state),
        checkpoints: state.checkpoints,
        isHome: isHome(state),
        hasStarted: state.controls !== null,
      },
      standardsOf(state.level),
    ),
};
