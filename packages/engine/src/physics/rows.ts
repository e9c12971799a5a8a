/** What contacts and joints are made of: one way in which two bodies may not move freely. */
import { TAU, TICKS_PER_SECOND, type Vec } from '../rules';
import type { Body } from './body';

/** Short steps make stacks and chains firmer than many passes over one long step do. */
export const STEPS_A_TICK = 4;
export const STEP_SECONDS = 1 / (TICKS_PER_SECOND * STEPS_A_TICK);

/** A direction, with the leverage that a push along it has on each body. */
export interface Row extends Vec {
  first: Body;
  second: Body;
  firstLever: number;
  secondLever: number;
  /** The impulse that changes its speed by 1. */
  mass: number;
}

/** One of a tick's limits on motion, with what it needs for each short step. */
export interface Constraint {
  /** Applies the impulses of the step before, which are most of this step's answer. */
  warm(): void;
  /** `mend` also pushes errors out. A pass without it then takes back the speed that this added. */
  solve(mend: boolean): void;
}

/** How a push along one row changes the speed along another, between the same two bodies. */
export function coupling(one: Row, other: Row): number {
  const { first, second } = one;
  return (
    (first.lightness + second.lightness) * (one.x * other.x + one.y * other.y) +
    first.turnability * one.firstLever * other.firstLever +
    second.turnability * one.secondLever * other.secondLever
  );
}

function rowOf(first: Body, second: Body, way: Vec, firstLever: number, secondLever: number): Row {
  const row = { first, second, x: way.x, y: way.y, firstLever, secondLever, mass: 0 };
  const ease = coupling(row, row);
  row.mass = ease > 0 ? 1 / ease : 0;
  return row;
}

export function slidingRow(first: Body, second: Body, way: Vec, from: Vec, to = from): Row {
  const firstLever = (from.x - first.x) * way.y - (from.y - first.y) * way.x;
  const secondLever = (to.x - second.x) * way.y - (to.y - second.y) * way.x;
  return rowOf(first, second, way, firstLever, secondLever);
}

export function turningRow(first: Body, second: Body): Row {
  return rowOf(first, second, { x: 0, y: 0 }, 1, 1);
}

/** How fast the bodies are parting along it. */
export function speedAlong({ first, second, x, y, firstLever, secondLever }: Row): number {
  return (
    (second.velocity.x - first.velocity.x) * x +
    (second.velocity.y - first.velocity.y) * y +
    second.spin * secondLever -
    first.spin * firstLever
  );
}

/** A distance that changes as `speedAlong` says. Only its changes mean anything. */
export function placeAlong({ first, second, x, y, firstLever, secondLever }: Row): number {
  return (
    (second.x - first.x) * x +
    (second.y - first.y) * y +
    second.angle * secondLever -
    first.angle * firstLever
  );
}

export function pushApart(row: Row, impulse: number): void {
  const { first, second, x, y } = row;
  first.velocity.x -= x * impulse * first.lightness;
  first.velocity.y -= y * impulse * first.lightness;
  first.spin -= row.firstLever * impulse * first.turnability;
  second.velocity.x += x * impulse * second.lightness;
  second.velocity.y += y * impulse * second.lightness;
  second.spin += row.secondLever * impulse * second.turnability;
}

/** A damped spring, as an implicit step sees it. Errors mended this way add no energy. */
export interface Softness {
  /** The speed at which an error of 1 is mended. */
  rate: number;
  /** The share of a rigid answer that it gives. */
  firmness: number;
}

export const RIGID: Softness = { rate: 0, firmness: 1 };

export function softness(hertz: number, damping: number): Softness {
  const frequency = TAU * hertz;
  const resistance = 2 * damping + STEP_SECONDS * frequency;
  const stiffness = STEP_SECONDS * frequency * resistance;
  return { rate: frequency / resistance, firmness: stiffness / (1 + stiffness) };
}

/** The whole impulse that a row should bear to part at `wanted`, given what it bears already. */
export function impulseFor(row: Row, borne: number, wanted: number, firmness = 1): number {
  return firmness * (borne + row.mass * (wanted - speedAlong(row)));
}

/** The fastest that an overlap is pushed out, so that nothing is flung. */
const MOST_MENDING = 200;

/** The same for a row that can only push, with `gap` to go before it must. */
export function impulseToStop(row: Row, borne: number, gap: number, soft: Softness): number {
  if (gap > 0) return Math.max(0, impulseFor(row, borne, -gap / STEP_SECONDS));
  const wanted = Math.min(MOST_MENDING, -gap * soft.rate);
  return Math.max(0, impulseFor(row, borne, wanted, soft.firmness));
}
