/** The clockmaker, whose own ride sets each stage's times. */
import {
  at,
  atan2,
  clone,
  lerp,
  once,
  TAU,
  TICKS_PER_SECOND,
  wrapAngle,
} from '@playloft/engine/rules';
import { type Standards, timesFrom } from '../kits/racing/medals';
import { groundAt } from './bike';
import { courseOf } from './course';
import { STAGES } from './stages';
import type { Move, State } from './state';
import { advance, isHome, stateAt, timeOf } from './trial';

export const THINK_EVERY_TICKS = 3;
const MOST_TICKS = 180 * TICKS_PER_SECOND;
const FORESIGHT_TICKS = 110;

function leanFor(state: State): number {
  const { bike, level } = state;
  const course = courseOf(level);
  const isFlying = bike.airTicks > 3;
  const isFlipping =
    isFlying && course.launches.some((lip) => bike.x > lip - 2 && bike.x < lip + 16);
  if (isFlipping && bike.angle + 0.17 * bike.spin < TAU * Math.round(bike.leftAt / TAU) + TAU - 0.5)
    return -1;
  const along = groundAt(state, course, bike.x + (isFlying ? 0.25 * bike.velocity.x : 0))?.along;
  const tilt = wrapAngle(bike.angle + 0.15 * bike.spin - (along ? atan2(along.y, along.x) : 0));
  return Math.abs(tilt) < (isFlying ? 0.25 : 0.4) ? 0 : Math.sign(tilt);
}

/** Whether she would get by if she set off now, or a moment later. */
function isClear(state: State): boolean {
  return [-5, 5].every((error) => {
    const trial = { ...clone(state), phase: state.phase + error };
    for (
      let tick = 0;
      tick < FORESIGHT_TICKS && trial.wreckTicks === 0 && trial.bike.x < state.bike.x + 22;
      tick += 1
    ) {
      advance(trial, { gas: 1, lean: 0 }, () => undefined);
    }
    return trial.wreckTicks === 0 && trial.bike.velocity.x > 5;
  });
}

export function pilot(state: State): Move {
  const { bike, level } = state;
  const { traps } = courseOf(level);
  const trap = traps.find(({ x }) => x > bike.x - 6);
  const room = trap ? trap.x - 4 - bike.x : Infinity;
  const stopping = (bike.velocity.x * bike.velocity.x) / 50;
  const mustWait =
    room > stopping - 1 && room < stopping + 2.5 && state.wreckTicks === 0 && !isClear(state);
  return { gas: mustWait ? -Number(bike.velocity.x > 0.3) + 0 : 1, lean: leanFor(state) };
}

function setStandards(level: number): Standards {
  const state = stateAt(level, 'tock', 0);
  let controls = pilot(state);
  while (!isHome(state) && state.clock < MOST_TICKS) {
    if (state.clock % THINK_EVERY_TICKS === 0) controls = pilot(state);
    advance(state, controls, () => undefined);
  }
  return timesFrom(timeOf(state), lerp(1.6, 0.5, Math.sqrt((level - 1) / (STAGES.length - 1))));
}

const STANDARDS = STAGES.map((_, index) => once(() => setStandards(index + 1)));

export function standardsOf(level: number): Standards {
  return at(STANDARDS, level - 1)();
}
