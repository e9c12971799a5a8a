import type { Rules } from '@playloft/engine/rules';
import { medalForTime } from '../kits/racing/medals';
import { carAt, drive } from './car';
import { courseOf } from './course';
import { paceOf } from './pilot';
import { type Cue, type Move, move, type Options, type State } from './state';

/** She may drive on to the line for this many times the bronze time. */
const PATIENCE = 1.7;
const POINTS = { checkpoint: 20, gold: 3000 };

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
  status(state) {
    const [bronze, , gold] = paceOf(state.level).standards;
    const score = POINTS.checkpoint * state.car.checkpoints;
    if (isHome(state)) {
      const pace = gold / state.clock;
      return {
        phase: state.clock <= bronze ? 'won' : 'lost',
        score: score + Math.round(POINTS.gold * pace * pace),
      };
    }
    if (state.clock > PATIENCE * bronze) return { phase: 'lost', score };
    return { phase: state.controls ? 'running' : 'waiting', score };
  },
};
