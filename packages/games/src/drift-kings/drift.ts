/** One tick of sliding and scoring. The wheel sets the angle of the slide, and the slide bends her path. */
import { clamp, cos, sin, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { markAt } from '../kits/racing/ribbon';
import { FULL_LOCK } from '../kits/racing/wheel';
import { type Course, courseOf, START_METRES, ZONE } from './course';
import { type Car, type CarId, CARS, type Cue, type Move, type State } from './state';

export const LINK_TICKS = 80;
export const MOST_MULTIPLIER = 6;
export const HANDBRAKE_ANGLE = 1.55;
export const CART = { length: 5, width: 3 };
/** How fast her path lines up with the road by itself, a second. */
export const ALIGNING = 1.7;
const LEAST_SLIDE = 0.2;
const SLIPPERY_BITE = 0.74;
/** A lighter touch of the wall than this, in radians, only rubs. */
const CRASH_ANGLE = 0.07;
const LANTERN_POINTS = 25;
const DT = 1 / TICKS_PER_SECOND;

type Report = (cue: Cue) => void;

export function stateAt(level: number, id: CarId, side: number): State {
  const car = { id, along: START_METRES, side, speed: 0, course: 0, slip: 0, slipRate: 0 };
  const lit = courseOf(level).lanterns.map(() => null);
  return {
    level,
    car,
    controls: null,
    clock: 0,
    chain: 0,
    multiplier: 1,
    linkTicks: 0,
    banked: 0,
    lit,
    gates: 0,
  };
}

export function isSliding({ slip, speed }: Car): boolean {
  return Math.abs(slip) > LEAST_SLIDE && speed > 11;
}

export function isHome({ level, gates }: State): boolean {
  return gates === courseOf(level).gates.length;
}

export function biteOf({ id, along }: Car, { ribbon }: Course): number {
  return CARS[id].bite * (markAt(ribbon, along).paving === 'slippery' ? SLIPPERY_BITE : 1);
}

function slide(car: Car, { steer, handbrake }: Move, course: Course): void {
  const { top, angle, swing } = CARS[car.id];
  const { bend } = markAt(course.ribbon, car.along);
  const wanted =
    (steer / FULL_LOCK) * angle * (handbrake ? HANDBRAKE_ANGLE : 1) * Math.min(1, car.speed / 12);
  // With the wheel let go the slide fades slowly, so that taps can hold it.
  const stiffness = swing * swing * (steer === 0 ? 0.5 : 1);
  car.slipRate += (stiffness * (wanted - car.slip) - 1.6 * swing * car.slipRate) * DT;
  car.slip += car.slipRate * DT;
  car.speed +=
    1.1 * (top * (1 - 0.26 * Math.abs(car.slip)) * (handbrake ? 0.86 : 1) - car.speed) * DT;
  car.course += ((car.slip * biteOf(car, course) - bend) * car.speed - ALIGNING * car.course) * DT;
  car.along += (car.speed * cos(car.course) * DT) / (1 - car.side * bend);
  car.side += car.speed * sin(car.course) * DT;
}

/** Keeps her on the road. Says how she touched its edge, if she did. */
function meetEdge(car: Car, { half, carts }: Course): 'crash' | 'rub' | undefined {
  const edge = Math.sign(car.side);
  const cart = carts.find(
    (one) => one.edge === edge && Math.abs(one.along - car.along) < CART.length / 2 + 1,
  );
  const room = half - 1.3 - (cart ? CART.width : 0);
  const depth = Math.abs(car.side) - room;
  if (depth <= 0) return undefined;
  const isHard = car.course * edge > CRASH_ANGLE || depth > 0.5;
  // A cart that is met end on shoves her aside over a few ticks.
  car.side = clamp(car.side - edge * Math.min(depth, cart ? 0.45 : depth), 1.3 - half, half - 1.3);
  car.speed = Math.max(8, car.speed * (isHard ? 0.72 : 0.98));
  if (car.course * edge > 0) car.course *= -0.5;
  return isHard ? 'crash' : 'rub';
}

function bank(state: State, report: Report): void {
  const points = Math.round(state.chain);
  state.banked += points;
  state.chain = 0;
  if (points > 0) report({ kind: 'banked', points });
}

function lightLanterns(state: State, { lanterns, half }: Course, report: Report): void {
  const { car, lit } = state;
  const index = lanterns.findIndex(
    ({ along, edge }) =>
      Math.abs(along - car.along) < ZONE.length / 2 && car.side * edge > half - ZONE.width - 1.1,
  );
  if (index < 0 || lit[index] !== null) return;
  lit[index] = state.clock;
  state.multiplier = Math.min(MOST_MULTIPLIER, state.multiplier + 1);
  state.chain += LANTERN_POINTS * state.multiplier;
  report({
    kind: 'lantern',
    multiplier: state.multiplier,
    unlit: lit.filter((tick) => tick === null).length,
  });
}

export function drift(state: State, controls: Move, report: Report): void {
  const { car } = state;
  const course = courseOf(state.level);
  state.clock += 1;
  slide(car, controls, course);
  const touch = meetEdge(car, course);
  if (touch === 'rub') Object.assign(state, { multiplier: 1, chain: 0.9 * state.chain });
  if (touch === 'crash') {
    report({ kind: 'crash', points: Math.round(state.chain) });
    Object.assign(state, { chain: 0, multiplier: 1, linkTicks: 0 });
  } else if (!touch && isSliding(car)) {
    state.chain += 3 * Math.abs(car.slip) * car.speed * state.multiplier * DT;
    state.linkTicks = LINK_TICKS;
    lightLanterns(state, course, report);
  } else if (state.linkTicks > 0) {
    state.linkTicks -= 1;
    if (state.linkTicks === 0) {
      bank(state, report);
      state.multiplier = 1;
    }
  }
  if (car.along < (course.gates[state.gates] ?? Infinity)) return;
  state.gates += 1;
  bank(state, report);
}
