/** One tick of a rigid bike on two springs. The ground is a height for each x, so nothing can pass through it. */
import { clamp, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import { type Course, courseOf, heightOn, spanAt, strokeAt, type Surface } from './course';
import { type Bike, type BikeId, BIKES, type Move, type State } from './state';

export const GRAVITY = 19;
export const WHEEL = { radius: 0.46, base: 0.9, drop: 0.5, travel: 0.3 };
const SPRING = { stiffness: 130, damping: 9, stop: 900 };
const INERTIA = 1.1;
/** The engine's push acts this far under her middle, which lifts the nose a little. */
const THRUST_ARM = 0.12;
const BELT_SPEED = -7;
const SPRUNG_SPEED = 16;
/** Ground this far over a wheel's middle is a wall. */
const WALL_METRES = 0.35;
const STEPS = 4;
const DT = 1 / TICKS_PER_SECOND / STEPS;

interface Ground {
  y: number;
  along: Vec;
  surface: Surface;
}

export function bikeAt(id: BikeId, { x, y }: Vec): Bike {
  const still = { angle: 0, spin: 0, leftAt: 0, airTicks: 0, wheelieTicks: 0 };
  return {
    id,
    x,
    y: y + WHEEL.radius + WHEEL.drop - 0.07,
    velocity: { x: 0, y: 0 },
    sag: [0.07, 0.07],
    ...still,
  };
}

export function groundAt(
  { lifts, clock, phase }: State,
  course: Course,
  x: number,
): Ground | undefined {
  const span = spanAt(course, x);
  if (!span || (span.surface === 'trapdoor' && strokeAt(clock + phase + span.key) > 0.3))
    return undefined;
  const raised = span.surface === 'lift' ? (lifts[span.key] ?? 0) : 0;
  return {
    y: heightOn(span, x) + raised,
    along: vec.normalize(vec.subtract(span.to, span.from)),
    surface: span.surface,
  };
}

export function pointOf(bike: Bike, x: number, y: number): Vec {
  return vec.add(bike, vec.rotate({ x, y }, bike.angle));
}

function push(bike: Bike, force: Vec, torque: number): void {
  bike.velocity.x += force.x * DT;
  bike.velocity.y += force.y * DT;
  bike.spin += (torque / INERTIA) * DT;
}

/** Returns how far the wheel's spring is pressed. */
function bear(state: State, course: Course, end: number, gas: number): number {
  const { bike } = state;
  const arm = vec.rotate({ x: end * WHEEL.base, y: -WHEEL.drop }, bike.angle);
  const hub = vec.add(bike, arm);
  const ground = groundAt(state, course, hub.x);
  if (!ground || ground.y - hub.y > WALL_METRES + 0.4) return 0;
  const { along, surface } = ground;
  const sag = (ground.y - hub.y) * along.x + WHEEL.radius;
  if (sag <= 0) return 0;

  const up = { x: -along.y, y: along.x };
  const closing = -vec.dot(
    vec.add(bike.velocity, { x: -bike.spin * arm.y, y: bike.spin * arm.x }),
    up,
  );
  const load = Math.max(
    0,
    SPRING.stiffness * sag +
      SPRING.stop * Math.max(0, sag - WHEEL.travel) +
      SPRING.damping * (sag > WHEEL.travel ? 3 : 1) * closing,
  );
  push(bike, vec.scale(up, load), load * vec.cross(arm, up));

  const { top, pull } = BIKES[bike.id];
  const speed = vec.dot(bike.velocity, along) - (surface === 'belt' ? BELT_SPEED : 0);
  const share = bike.sag[end < 0 ? 1 : 0] > 0 ? 0.5 : 1;
  const thrust =
    share *
    (gas > 0
      ? clamp(6 * (top - speed), -4, pull)
      : gas < 0
        ? clamp(8 * (-2.5 - speed), -30, 30)
        : -clamp(speed, -3, 3));
  push(bike, vec.scale(along, thrust), thrust * THRUST_ARM);
  if (surface === 'spring' && end < 0)
    Object.assign(bike, { velocity: { x: bike.velocity.x, y: SPRUNG_SPEED }, spin: 0 });
  return sag;
}

function meetWalls(state: State, course: Course): void {
  const { bike } = state;
  const way = Math.sign(bike.velocity.x);
  const lowest = bike.y - WHEEL.drop;
  const nose = bike.x + way * (WHEEL.base + WHEEL.radius);
  const [ahead, under] = [groundAt(state, course, nose), groundAt(state, course, nose - way * 0.2)];
  const isSheer = ahead && ahead.y - (under?.y ?? -Infinity) > WALL_METRES;
  if ((isSheer && ahead.y - lowest > WALL_METRES) || (way < 0 && bike.x < 0))
    bike.velocity.x *= -0.15;
}

export function ride(state: State, { gas, lean }: Move): void {
  const { bike } = state;
  const course = courseOf(state.level);
  for (let step = 0; step < STEPS; step += 1) {
    bike.sag = [bear(state, course, -1, gas), bear(state, course, 1, gas)];
    const isDown = bike.sag[0] + bike.sag[1] > 0;
    const wanted = -lean * (isDown || bike.airTicks < 6 ? 2.5 : BIKES[bike.id].spin);
    bike.spin += (wanted - bike.spin) * (lean === 0 ? 5 : 10) * DT;
    bike.velocity.y -= GRAVITY * DT;
    meetWalls(state, course);
    bike.x += bike.velocity.x * DT;
    bike.y += bike.velocity.y * DT;
    bike.angle += bike.spin * DT;
  }
}
