import type { Rules } from '@playloft/engine/rules';
import { medalForTime, trialStatus } from '../kits/racing/medals';
import { carAt, drive } from './car';
import { courseOf } from './course';
import { paceOf } from './pilot';
import { type Cue, type Move, move, type Options, type State } from './state';

export function isHome({ car, level }: State): boolean {
  return car.along >= courseOf(level).finish && car.height >= 0;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options, varied }) {
    const startSide = varied ? rng.range(-1.5, 1.5) : 0;
    return { level, startSide, car: carAt(options.car, startSide), controls: null, clock: 0 };
  },
  play(state, wanted, world) {
    if ('steer' in wanted) {
      state.controls = { ...wanted };
      return true;
    }
    if (state.clock === 0) return false;
    Object.assign(state, { car: carAt(state.car.id, state.startSide), controls: null, clock: 0 });
    world.cue({ kind: 'restart' });
    return true;
  },
  tick(state, world) {
    const { car, controls, level } = state;
    if (controls) drive(car, controls, courseOf(level), state.clock, world.cue);
    state.clock += 1;
    if (isHome(state))
      world.cue({ kind: 'finish', medal: medalForTime(state.clock, paceOf(level).standards) });
  },
  status: (state) =>
    trialStatus(
      {
        ticks: state.clock,
        checkpoints: state.car.checkpoints,
        isHome: isHome(state),
        hasStarted: state.controls !== null,
      },
      paceOf(state.level).standards,
    ),
};
