/** The ball and the bottles, from above. A lane is 4.2 wide, y runs down it, and x is to the right. */
import { at, clamp, lerp, range, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import type { Pattern } from './lanes';

export const HALF_WIDTH = 2.1;
export const GUTTER = 0.95;
/** To the back row, and to the pit behind it. */
export const BACK_ROW = 44;
export const PIT = 45.2;
export const RADII = { ball: 0.43, bottle: 0.24, fallen: 0.32, churn: 0.42 };
export const STRIPS = 14;
const COLUMN = 0.6;
const ROW = 1.04;
const BALL_MASS = 4.6;
const SPRING = 0.6;
const HOOK = 3.1;
const TOPPLE_SPEED = 0.9;
const STEPS = 4;
const DT = 1 / TICKS_PER_SECOND / STEPS;

export interface Body extends Vec {
  velocity: Vec;
}

export interface Bottle extends Body {
  /** Ticks since it was knocked over, or null while it stands. */
  down: number | null;
}

export interface Ball extends Body {
  /** From -1 to 1: the hook that it has yet to spend. */
  spin: number;
  isGuttered: boolean;
}

export interface Deck {
  ball: Ball | null;
  bottles: Bottle[];
  churns: Vec[];
  /** From 0 to 1, on each strip from the left. */
  butter: number[];
  reach: number;
}

/** Each is from -100 to 100, but `power` from 0. */
export interface Throw {
  place: number;
  aim: number;
  power: number;
  bend: number;
}

export function spotsOf(rack: string, letter: string): Vec[] {
  return rack.split('|').flatMap((line, row) =>
    range(line.length)
      .filter((column) => line[column] === letter)
      .map((column) => ({ x: COLUMN * (column - 3), y: BACK_ROW - ROW * row })),
  );
}

export function buttered({ spread: [left, middle, right] }: Pattern): number[] {
  return range(STRIPS).map((strip) => {
    const across = (2 * strip + 1) / STRIPS - 1;
    return lerp(middle, across < 0 ? left : right, Math.abs(across));
  });
}

function stripAt(x: number): number {
  return clamp(Math.floor(((x + HALF_WIDTH) * STRIPS) / (2 * HALF_WIDTH)), 0, STRIPS - 1);
}

export function thrown({ place, aim, power, bend }: Throw): Ball {
  const speed = lerp(19, 30, power / 100);
  return {
    x: (1.7 * place) / 100,
    y: 0,
    velocity: { x: (0.085 * speed * aim) / 100, y: speed },
    spin: bend / 100,
    isGuttered: false,
  };
}

/** The ball slides on butter, and hooks where the lane is dry. It wipes off a little as it goes. */
export function glide(
  ball: Ball,
  { butter, reach }: Pick<Deck, 'butter' | 'reach'>,
  seconds: number,
  wipe = 0,
): void {
  const strip = stripAt(ball.x);
  const isOnButter = ball.y < reach * BACK_ROW;
  const grip = isOnButter ? 0.5 * (1 - at(butter, strip)) : 1;
  if (isOnButter) butter[strip] = Math.max(0, at(butter, strip) - wipe * ball.velocity.y * seconds);
  ball.velocity.x += HOOK * ball.spin * grip * seconds;
  ball.spin *= 1 - 0.3 * grip * seconds;
  ball.x += ball.velocity.x * seconds;
  ball.y += ball.velocity.y * seconds;
  if (Math.abs(ball.x) <= HALF_WIDTH) return;
  Object.assign(ball, {
    x: Math.sign(ball.x) * (HALF_WIDTH + GUTTER / 2),
    spin: 0,
    isGuttered: true,
  });
  ball.velocity.x = 0;
}

/** Returns how hard they met. `mass` is the first's, in bottles, and a churn's has no end. */
function collide(first: Body, second: Body, room: number, mass: number): number {
  const [x, y] = [second.x - first.x, second.y - first.y];
  if (Math.abs(x) >= room || Math.abs(y) >= room) return 0;
  const gap = Math.sqrt(x * x + y * y);
  if (gap >= room || gap === 0) return 0;
  const out = { x: x / gap, y: y / gap };
  const closing = vec.dot(vec.subtract(first.velocity, second.velocity), out);
  if (closing <= 0) return 0;
  const share = 1 / (1 + mass);
  first.velocity = vec.subtract(first.velocity, vec.scale(out, (1 + SPRING) * closing * share));
  second.velocity = vec.add(second.velocity, vec.scale(out, (1 + SPRING) * closing * (1 - share)));
  return closing;
}

export function isOnDeck({ x, y }: Vec): boolean {
  return y < PIT && Math.abs(x) < HALF_WIDTH + GUTTER + 0.1;
}

function slide(bottle: Bottle): void {
  const { velocity } = bottle;
  const keep = 1 - (bottle.down === null ? 12 : 1.3) * DT;
  if (bottle.down === null && vec.length(velocity) > TOPPLE_SPEED) bottle.down = 0;
  bottle.x += velocity.x * DT;
  bottle.y += velocity.y * DT;
  bottle.velocity = { x: velocity.x * keep, y: velocity.y * keep };
  // The side boards throw it back across the deck.
  if (Math.abs(bottle.x) > HALF_WIDTH + GUTTER - RADII.fallen && bottle.x * velocity.x > 0)
    bottle.velocity.x *= -0.4;
}

/** One tick. Returns the hardest knock in it. */
export function bowl(deck: Deck, ball: Ball, wipe: number): number {
  const radiusOf = ({ down }: Bottle): number =>
    down === null ? RADII.bottle : lerp(RADII.bottle, RADII.fallen, Math.min(1, down / 4));
  const churns = deck.churns.map((churn) => ({ ...churn, velocity: { x: 0, y: 0 } }));
  const bottles =
    ball.y > BACK_ROW - 14 || ball.velocity.y < 15 ? deck.bottles.filter(isOnDeck) : [];
  let hardest = 0;
  const meet = (first: Body, second: Body, room: number, mass: number): void =>
    void (hardest = Math.max(hardest, collide(first, second, room, mass)));
  for (let step = 0; step < STEPS; step += 1) {
    if (ball.y < PIT + 1) glide(ball, deck, DT, wipe);
    for (const churn of churns) meet(churn, ball, RADII.churn + RADII.ball, Infinity);
    bottles.forEach((bottle, index) => {
      if (!ball.isGuttered && ball.y < PIT)
        meet(ball, bottle, RADII.ball + radiusOf(bottle), BALL_MASS);
      for (const churn of churns) meet(churn, bottle, RADII.churn + radiusOf(bottle), Infinity);
      for (let other = index + 1; other < bottles.length; other += 1)
        meet(bottle, at(bottles, other), radiusOf(bottle) + radiusOf(at(bottles, other)), 1);
      slide(bottle);
    });
  }
  for (const bottle of deck.bottles) if (bottle.down !== null) bottle.down += 1;
  return hardest;
}
