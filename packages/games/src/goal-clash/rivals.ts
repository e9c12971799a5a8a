/** How the computer's teams shoot and keep goal. */
import { at, lerp, range, type Rng, sum, type Vec } from '@playloft/engine/rules';
import { type Aim, BALL_RADIUS, type Shot } from './shot';

/** Degrees of skill: one for each round of each cup. */
export const RANKS = 9;

export interface Skill {
  /** How long the keeper takes to move, and how far his reading of a shot may be out. */
  reactionTicks: number;
  misreadMetres: number;
  /** How far from the middle the taker dares to aim, and how hard he hits. */
  daringMetres: number;
  power: number;
  /** How long before the kick the taker gives his aim away. */
  tellTicks: number;
  /** The share of his kicks that are feints. */
  feints: number;
}

/** Shots so far at the left, the middle and the right of the goal, the latest counting most. */
export type Habits = number[];

export const NO_HABITS: Habits = [1, 1, 1];
const MEMORY = 0.8;
const MIDDLE_METRES = 1.2;
const LEAN_METRES = 1;
/** What it is worth to a keeper to be certain where a shot will go. */
const HUNCH_TICKS = 18;

export function skillOf(rank: number): Skill {
  const share = rank / (RANKS - 1);
  return {
    reactionTicks: lerp(28, 17, share),
    misreadMetres: lerp(1.3, 0.55, share),
    daringMetres: lerp(2.4, 3.2, share),
    power: lerp(0.15, 0.72, share),
    tellTicks: Math.round(lerp(22, 15, share)),
    feints: rank === 0 ? 0 : lerp(0.2, 0.45, share),
  };
}

function thirdOf({ x }: Vec): number {
  return Math.abs(x) < MIDDLE_METRES ? 1 : 1 + Math.sign(x);
}

export function remember(habits: Habits, shot: Shot): Habits {
  return habits.map((weight, third) => weight * MEMORY + Number(third === thirdOf(shot)));
}

/** How likely a keeper thinks each third of the goal. */
export function expectationsOf(habits: Habits): number[] {
  return range(habits.length).map((third) => at(habits, third) / sum(habits));
}

export function stanceFor(habits: Habits): number {
  const expected = expectationsOf(habits);
  return LEAN_METRES * (at(expected, 2) - at(expected, 0));
}

export interface Reading {
  /** After the kick. */
  ticks: number;
  spot: Vec;
}

/** A keeper goes where the ball first seems to be heading, which a bend disguises. */
export function readShot(shot: Shot, habits: Habits, skill: Skill, rng: Rng): Reading {
  const hunch = at(expectationsOf(habits), thirdOf(shot)) - 1 / habits.length;
  const error = (): number => skill.misreadMetres * (1 - hunch) * rng.range(-1, 1);
  return {
    ticks: Math.max(1, Math.round(skill.reactionTicks - HUNCH_TICKS * hunch + rng.range(-3, 3))),
    spot: { x: shot.x + shot.deceit + error(), y: shot.y + error() / 2 },
  };
}

export function chooseShot({ daringMetres, power }: Skill, rng: Rng): Aim {
  const side = rng.pick([-1, 1]);
  const x = rng.chance(0.12) ? rng.range(-1, 1) : side * daringMetres * rng.range(0.7, 1);
  return { x, y: rng.range(BALL_RADIUS, 2.1), bend: rng.range(-1, 1) * power, power };
}

/** The harder a ball is hit, the further it strays from its aim. */
export function stray({ x, y }: Vec, power: number, rng: Rng): Vec {
  const error = (): number => (0.05 + 0.4 * power * power) * rng.range(-1, 1);
  return { x: x + error(), y: Math.max(BALL_RADIUS, y + 0.7 * error()) };
}
