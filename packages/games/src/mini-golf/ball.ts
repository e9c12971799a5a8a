/** A rolling ball. It moves less than its radius in a step, so it cannot pass through a wall. */
import { at, cos, PI, sin, TAU, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import { CELL, cellAt, DOOR, type Green, letterAt, middleOf, MOUND, spotsOf } from './green';

export const RADIUS = 0.3;
export const CUP_RADIUS = 0.47;
export const TOADSTOOL_RADIUS = 0.55;
export const PADDLE_METRES = 1.55;
export const FULL_TURN = 1440;
export const FULL_POWER = 100;
/** Ticks in which a paddle turns once, and a windmill half a turn. */
export const BEATS = 240;
const TOP_SPEED = 19;
const STEP_METRES = 0.2;
/** Faster than this, it runs over the cup. */
const SINK_SPEED = 6.5;
const LONGEST_TICKS = 9 * TICKS_PER_SECOND;
const DRAG: Record<string, number> = { ':': 13, '=': 0.7 };
const PUSH = { slope: 4, belt: 7, mound: 11, paddle: 4.2 };
const DT = 1 / TICKS_PER_SECOND;

export interface Ball extends Vec {
  velocity: Vec;
  ticks: number;
  slowTicks: number;
}

export type Touch = 'wall' | 'toadstool' | 'tunnel' | 'clover';
export type Ending = 'holed' | 'sunk' | 'stopped';

export function struck({ x, y }: Vec, angle: number, power: number): Ball {
  const share = power / FULL_POWER;
  return {
    x,
    y,
    velocity: vec.fromAngle(
      (TAU * angle) / FULL_TURN,
      1.2 + (TOP_SPEED - 1.2) * share * (0.6 + 0.4 * share),
    ),
    ticks: 0,
    slowTicks: 0,
  };
}

export function paddleAngle(beat: number): number {
  return (TAU * beat) / BEATS;
}

/** At nought, one of its four sails hangs over the door. */
export function sailAngle(beat: number): number {
  return (PI * beat) / BEATS;
}

/** Says whether it struck hard enough to be heard. `carry` is the velocity of what it struck. */
function rebound(ball: Ball, from: Vec, room: number, spring: number, carry?: Vec): boolean {
  const gap = vec.distance(ball, from);
  if (gap >= room || gap === 0) return false;
  const out = vec.scale(vec.subtract(ball, from), 1 / gap);
  const into = (carry ? vec.dot(carry, out) : 0) - vec.dot(ball.velocity, out);
  ball.x = from.x + out.x * room;
  ball.y = from.y + out.y * room;
  if (into > 0) ball.velocity = vec.add(ball.velocity, vec.scale(out, (1 + spring) * into));
  return into > 0.8;
}

function pushOn(ball: Ball, green: Green): Vec {
  const cell = cellAt(green, ball);
  const letter = at(green.cells, cell);
  const away = vec.subtract(ball, middleOf(green, cell));
  const paddle = green.paddles.find(
    (hub) => vec.distance(hub, ball) < PADDLE_METRES + RADIUS + 0.1,
  );
  // Nothing may come to rest where a paddle or a sail would sweep through it.
  if (paddle) return vec.scale(vec.normalize(vec.subtract(ball, paddle)), PUSH.paddle);
  if (letter === 'M') return { x: 0, y: away.y > 0.7 ? PUSH.slope : -PUSH.slope };
  if (letter === 'n' && vec.length(away) < MOUND.radius)
    return vec.scale(vec.normalize(away), PUSH.mound);
  return {
    x: PUSH.belt * (Number(letter === '>') - Number(letter === '<')),
    y: PUSH.slope * at(green.climbs, Math.floor(ball.y / CELL)),
  };
}

function collide(ball: Ball, green: Green, beat: number, feel: (touch: Touch) => void): void {
  const cell = cellAt(green, ball);
  const middle = middleOf(green, cell);
  const letter = at(green.cells, cell);
  for (const hub of green.paddles.filter((one) => vec.distance(one, ball) < PADDLE_METRES + 1)) {
    const tip = vec.fromAngle(paddleAngle(beat), PADDLE_METRES);
    const nearest = vec.nearestOnSegment(ball, vec.add(hub, tip), vec.subtract(hub, tip));
    const carry = vec.scale(
      { x: hub.y - nearest.y, y: nearest.x - hub.x },
      paddleAngle(TICKS_PER_SECOND),
    );
    if (rebound(ball, nearest, RADIUS + 0.1, 0.7, carry)) feel('wall');
  }
  if (letter === 'o' && rebound(ball, middle, RADIUS + TOADSTOOL_RADIUS, 1.1)) feel('toadstool');
  if (letter === 'M' && cos(4 * sailAngle(beat)) > 0.4) {
    const sail = vec.nearestOnSegment(
      ball,
      { x: middle.x - DOOR, y: middle.y + 0.7 },
      { x: middle.x + DOOR, y: middle.y + 0.7 },
    );
    if (rebound(ball, sail, RADIUS, 0.6, { x: sin(4 * sailAngle(beat)), y: 0 })) feel('wall');
  }
  for (const [from, to] of at(green.nearby, cell))
    if (rebound(ball, vec.nearestOnSegment(ball, from, to), RADIUS, 0.8)) feel('wall');
  if ((letter === 'A' || letter === 'B') && vec.distance(ball, middle) < 0.7) {
    const exit = at(spotsOf(green, letter === 'A' ? 'a' : 'b'), 0);
    Object.assign(ball, exit, {
      velocity: vec.scale(
        vec.normalize(ball.velocity),
        Math.max(3, 0.8 * vec.length(ball.velocity)),
      ),
    });
    feel('tunnel');
  }
}

/** One tick. It says how the roll ended, if it has. */
export function roll(
  ball: Ball,
  green: Green,
  beat: number,
  feel: (touch: Touch) => void,
): Ending | undefined {
  const pushed = vec.add(ball.velocity, vec.scale(pushOn(ball, green), DT));
  const speed = Math.min(TOP_SPEED, vec.length(pushed));
  const slowed = Math.max(0, speed - ((DRAG[letterAt(green, ball)] ?? 2.6) + 0.35 * speed) * DT);
  const steps = Math.ceil((slowed * DT) / STEP_METRES) || 1;
  ball.velocity = vec.scale(vec.normalize(pushed), slowed);
  for (let step = 0; step < steps; step += 1) {
    const shift = vec.scale(
      vec.normalize(ball.velocity),
      Math.min(STEP_METRES, (vec.length(ball.velocity) * DT) / steps),
    );
    ball.x += shift.x;
    ball.y += shift.y;
    collide(ball, green, beat, feel);
  }
  ball.ticks += 1;
  ball.slowTicks = slowed < 0.3 ? ball.slowTicks + 1 : 0;
  if (vec.distance(ball, green.clover) < 0.7) feel('clover');
  if (vec.distance(ball, green.cup) < CUP_RADIUS) {
    if (slowed < SINK_SPEED) return 'holed';
    ball.velocity = vec.scale(ball.velocity, 0.97);
  }
  if (letterAt(green, ball) === '~') return 'sunk';
  return ball.slowTicks > 24 || ball.ticks > LONGEST_TICKS ? 'stopped' : undefined;
}
