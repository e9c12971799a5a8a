import { at, type Rules, TICKS_PER_SECOND, vec, type World } from '@playloft/engine/rules';
import type { Medal } from '../kits/racing/medals';
import {
  isCustomer,
  landAt,
  layChart,
  offsetFrom,
  spotOf,
  SQUALL_RADIUS,
  START,
  STRIP,
} from './chart';
import { fallOf, FLOAT_METRES, fly, planeAt, stopAhead } from './flight';
import {
  type Cue,
  type Grade,
  type Move,
  move,
  type Options,
  type State,
  type Stop,
} from './state';

/** The hatch opens only this near to where a parcel is wanted. */
export const DROP_METRES = 45;
/** How near its mark a parcel must fall for each grade. */
export const GRADE_METRES = { perfect: 4, good: 9, fair: 16 };
const WORTH = { perfect: 300, good: 200, fair: 100, lost: 0 };
const RING_POINTS = 100;
const POINTS_A_SECOND = 25;
const CRASH_TICKS = 2 * TICKS_PER_SECOND;
const ROLL_TICKS = 80;

export function warmthOf({ chart, clock, chill }: State): number {
  return Math.max(0, chart.warmTicks - clock - chill);
}

export function ordersOf({ chart }: State): number {
  return chart.stops.filter(isCustomer).length;
}

export function isHome({ plane }: State): boolean {
  return plane.rollTicks >= ROLL_TICKS;
}

export function medalOf(state: State): Medal {
  const orders = ordersOf(state);
  if (!isHome(state) || 2 * state.delivered < orders) return 0;
  const rings = state.chart.stops.length - orders - 1;
  const share = state.points / (RING_POINTS * rings + WORTH.perfect * (orders + 1));
  return share >= 0.88 ? 3 : share >= 0.65 ? 2 : 1;
}

/** Where a parcel let go now would fall, if a customer is near enough to try. */
export function aimOf(state: State): ReturnType<typeof fallOf> | undefined {
  const stop = stopAhead(state);
  const fall = stop && isCustomer(stop) ? fallOf(state, stop) : undefined;
  return stop && fall && vec.distance(fall.to, stop) < 3 * DROP_METRES ? fall : undefined;
}

function gradeOf(metres: number): Grade {
  if (metres <= GRADE_METRES.perfect) return 'perfect';
  return metres <= GRADE_METRES.good ? 'good' : metres <= GRADE_METRES.fair ? 'fair' : 'lost';
}

function drop(state: State, world: World<Cue>): void {
  const [stop, aim] = [stopAhead(state), aimOf(state)];
  if (!stop || !aim || vec.distance(aim.to, stop) > DROP_METRES) return;
  const { x, y, height } = state.plane;
  state.parcels.push({
    from: { x, y, height },
    to: aim.to,
    stop: state.next,
    droppedAt: state.clock,
    landsAt: state.clock + aim.ticks,
  });
  state.next += 1;
  world.cue({ kind: 'dropped' });
}

function receiveParcels(state: State, world: World<Cue>): void {
  for (const { to, stop } of state.parcels.filter(({ landsAt }) => landsAt === state.clock)) {
    const grade = gradeOf(vec.distance(to, spotOf(at(state.chart.stops, stop), state.clock)));
    state.points += WORTH[grade];
    state.delivered += Number(grade !== 'lost');
    world.cue({ kind: 'parcel', grade, points: WORTH[grade] });
  }
}

/** Sets her on the way to a stop, clear of everything. */
function putBack(state: State, stop: Stop): void {
  const spot = vec.subtract(stop, vec.fromAngle(stop.yaw, stop.kind === 'strip' ? 150 : 100));
  state.plane = planeAt(state.plane.id, { ...spot, height: Math.max(18, stop.height) }, stop.yaw);
  state.chill += CRASH_TICKS;
}

function touchDown(state: State, stop: Stop, world: World<Cue>): boolean {
  const { x: past, y: side } = offsetFrom(stop, state.plane);
  if (
    stop.kind !== 'strip' ||
    Math.abs(past) > STRIP.length / 2 ||
    Math.abs(side) > STRIP.width / 2 + 3
  )
    return false;
  const grade = gradeOf(Math.min(GRADE_METRES.fair, Math.abs(side) + Math.abs(past) / 8));
  Object.assign(state.plane, { rollTicks: 1, height: STRIP.height + FLOAT_METRES });
  state.points += WORTH[grade];
  world.cue({ kind: 'landing', grade, points: WORTH[grade] });
  return true;
}

function rollOut(state: State, stop: Stop, world: World<Cue>): void {
  const { plane } = state;
  Object.assign(plane, vec.add(plane, vec.fromAngle(plane.yaw, plane.speed / TICKS_PER_SECOND)));
  Object.assign(plane, {
    speed: 0.95 * plane.speed,
    bank: 0.8 * plane.bank,
    pitch: 0.8 * plane.pitch,
    steam: 0,
  });
  plane.yaw += 0.08 * vec.cross(vec.fromAngle(plane.yaw), vec.fromAngle(stop.yaw));
  plane.rollTicks += 1;
  if (isHome(state)) world.cue({ kind: 'finish', medal: medalOf(state) });
}

function passStop(state: State, stop: Stop, world: World<Cue>): void {
  const { plane, chart } = state;
  if (offsetFrom(stop, plane).x < (stop.kind === 'strip' ? STRIP.length / 2 : 0)) return;
  if (stop.kind === 'strip') {
    putBack(state, stop);
    return world.cue({ kind: 'overshot' });
  }
  const ring = spotOf(stop, state.clock);
  const miss = vec.length({ x: vec.distance(ring, plane), y: ring.height - plane.height });
  state.next += 1;
  if (stop.kind !== 'ring' || miss > chart.ringRadius + 1) return world.cue({ kind: 'missed' });
  state.rings += 1;
  state.points += RING_POINTS;
  world.cue({ kind: 'ring', count: state.rings });
}

export function isInSquall({ chart, plane }: State): boolean {
  return chart.squalls.some(
    (squall) => vec.distance(squall, plane) < SQUALL_RADIUS && plane.height < squall.height + 6,
  );
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const tally = { clock: 0, chill: 0, next: 0, rings: 0, delivered: 0, points: 0 };
    return {
      level,
      chart: layChart(level, rng),
      plane: planeAt(options.plane, START, 0),
      controls: null,
      parcels: [],
      ...tally,
    };
  },
  play(state, controls, world) {
    if (controls.drop && !state.controls?.drop) drop(state, world);
    state.controls = { ...controls };
    return true;
  },
  tick(state, world) {
    const { plane, chart, controls } = state;
    const stop = stopAhead(state);
    if (!controls || !stop) return;
    if (plane.rollTicks > 0) return rollOut(state, stop, world);
    state.clock += 1;
    if (isInSquall(state)) state.chill += 3;
    fly(state, controls, world.cue);
    receiveParcels(state, world);
    const isGrounded = plane.height - FLOAT_METRES < landAt(chart, plane);
    const isOnRock = chart.stacks.some(
      (stack) => plane.height < stack.height && vec.distance(stack, plane) < stack.radius + 1,
    );
    if (!isGrounded && !isOnRock) return passStop(state, stop, world);
    if (touchDown(state, stop, world)) return;
    putBack(state, stop);
    world.cue({ kind: 'crash' });
  },
  status(state) {
    const score = state.points;
    if (medalOf(state) > 0)
      return {
        phase: 'won',
        score: score + Math.round((POINTS_A_SECOND * warmthOf(state)) / TICKS_PER_SECOND),
      };
    if (isHome(state) || (warmthOf(state) === 0 && state.plane.rollTicks === 0))
      return { phase: 'lost', score };
    return { phase: state.controls ? 'running' : 'waiting', score };
  },
};
