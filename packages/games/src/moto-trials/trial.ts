/** One tick of a trial: the ride, its tricks, the machines, and being put back. */
import { at, TAU, TICKS_PER_SECOND, wrapAngle } from '@playloft/engine/rules';
import { bikeAt, groundAt, pointOf, ride } from './bike';
import {
  type Course,
  courseOf,
  LIFT_METRES,
  PENDULUM,
  PRESS,
  spanAt,
  START_METRES,
  strokeAt,
  swingAt,
  type Trap,
} from './course';
import type { BikeId, Cue, Move, State } from './state';

export const WRECK_TICKS = 50;
export const FLIP_TICKS = 2 * TICKS_PER_SECOND;
export const WHEELIE_TICKS = 12;
const LIFT_SPEED = 4.5 / TICKS_PER_SECOND;
const HEAD_METRES = 1.15;
const PIT_METRES = 5;

type Report = (cue: Cue) => void;

export function stateAt(level: number, id: BikeId, phase: number): State {
  const lifts = Array.from({ length: courseOf(level).lifts }, () => 0);
  return {
    level,
    bike: bikeAt(id, { x: START_METRES, y: 0 }),
    controls: null,
    clock: 0,
    phase,
    wound: 0,
    lifts,
    checkpoints: 0,
    wreckTicks: 0,
  };
}

export function isHome({ bike, level, wreckTicks }: State): boolean {
  return bike.x >= courseOf(level).finish.x && wreckTicks === 0;
}

/** Tricks can take off half of the time at most. */
export function timeOf({ clock, wound }: State): number {
  return Math.round(Math.max(clock / 2, clock - wound));
}

function isCaught({ bike, clock, phase }: State, { kind, x, y, lead }: Trap): boolean {
  const ticks = clock + phase + lead;
  const gap = Math.abs(bike.x - x);
  if (kind === 'press')
    return gap < PRESS.half + 0.5 && y + PRESS.lift * (1 - strokeAt(ticks)) < bike.y + 0.9;
  return (
    kind === 'pendulum' &&
    gap < PENDULUM.bob + 0.7 &&
    bike.y < y + 3 &&
    Math.abs(swingAt(ticks)) * PENDULUM.length < PENDULUM.bob + 0.5
  );
}

function hasCrashed(state: State, course: Course): boolean {
  const { bike } = state;
  const head = pointOf(bike, 0, HEAD_METRES);
  const ahead =
    course.spans.find(({ to }) => to.x > bike.x) ?? at(course.spans, course.spans.length - 1);
  if (bike.y < Math.min(ahead.from.y, ahead.to.y) - PIT_METRES) return true;
  return (
    head.y < (groundAt(state, course, head.x)?.y ?? -Infinity) + 0.15 ||
    course.traps.some((trap) => isCaught(state, trap))
  );
}

function countTricks(state: State, report: Report): void {
  const { bike } = state;
  const [rear, front] = bike.sag;
  const isUpright = Math.abs(wrapAngle(bike.angle)) < 1.2;
  if (rear > 0 && front === 0 && bike.velocity.x > 5 && isUpright) {
    bike.wheelieTicks += 1;
    if (bike.wheelieTicks > WHEELIE_TICKS) state.wound += 0.5;
  } else if (front > 0 || bike.airTicks > 10) {
    if (bike.wheelieTicks > 4 * WHEELIE_TICKS)
      report({ kind: 'wheelie', ticks: bike.wheelieTicks });
    bike.wheelieTicks = 0;
  }
  if (rear + front === 0 || !isUpright) {
    bike.airTicks += 1;
    return;
  }
  const turns = Math.abs(Math.round((bike.angle - bike.leftAt) / TAU));
  state.wound += FLIP_TICKS * turns;
  if (turns > 0) report({ kind: 'flip', turns });
  if (bike.airTicks > 20) report({ kind: 'land', ticks: bike.airTicks });
  Object.assign(bike, { leftAt: bike.angle, airTicks: 0 });
}

export function advance(state: State, controls: Move, report: Report): void {
  const { bike, lifts } = state;
  const course = courseOf(state.level);
  state.clock += 1;
  if (state.wreckTicks > 0) {
    state.wreckTicks -= 1;
    if (state.wreckTicks > 0) return;
    state.bike = bikeAt(
      bike.id,
      course.checkpoints[state.checkpoints - 1] ?? { x: START_METRES, y: 0 },
    );
    lifts.fill(0);
    return;
  }
  const fall = bike.velocity.y;
  ride(state, controls);
  countTricks(state, report);
  const span = spanAt(course, bike.x);
  if (span?.surface === 'spring' && bike.velocity.y > fall + 8) report({ kind: 'sprung' });
  // A lift rises once she is right on it, and comes back for her if she falls off.
  lifts.forEach((height, lift) => {
    const isAboard = span?.surface === 'lift' && span.key === lift && bike.x > span.from.x + 1.5;
    lifts[lift] = Math.max(
      0,
      Math.min(LIFT_METRES, height + (isAboard ? LIFT_SPEED : -LIFT_SPEED / 2)),
    );
  });
  if (hasCrashed(state, course)) {
    state.wreckTicks = WRECK_TICKS;
    report({ kind: 'crash' });
  } else if (bike.x >= (course.checkpoints[state.checkpoints]?.x ?? Infinity)) {
    state.checkpoints += 1;
    report({ kind: 'checkpoint' });
  }
}
