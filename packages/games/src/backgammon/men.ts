/** Each side counts its own points from 0, the last before bearing off, to 23. Then comes the bar. */
import { at, range, sum } from '@playloft/engine/rules';

export const BAR = 24;
export const HOME = 6;
export const MEN = 15;

/** By side and point. */
export type Men = number[][];

export interface Step {
  from: number;
  pips: number;
}

const OPENING: Partial<Record<number, number>> = { 23: 2, 12: 5, 7: 3, 5: 5 };

/** The same point, as the other side counts it. */
export const facing = (point: number): number => 23 - point;

export function openingMen(): Men {
  return range(2).map(() => range(BAR + 1).map((point) => OPENING[point] ?? 0));
}

export function pipsOf(own: readonly number[]): number {
  return own.reduce((total, count, point) => total + count * (point + 1), 0);
}

export const borneOff = (own: readonly number[]): number => MEN - sum(own);
export const rearmost = (own: readonly number[]): number => own.findLastIndex((count) => count > 0);

function stepsFor(men: Men, side: number, pips: number): Step[] {
  const [own, other] = [at(men, side), at(men, 1 - side)];
  const last = rearmost(own);
  const steps: Step[] = [];
  for (let from = last; from >= (last === BAR ? BAR : 0); from -= 1) {
    const to = from - pips;
    const isOpen =
      to >= 0 ? at(other, facing(to)) < 2 : last < HOME && (to === -1 || from === last);
    if (own[from] !== 0 && isOpen) steps.push({ from, pips });
  }
  return steps;
}

export function hitsWith(men: Men, side: number, { from, pips }: Step): boolean {
  return from >= pips && at(men, 1 - side)[facing(from - pips)] === 1;
}

export function afterStep(men: Men, side: number, step: Step): Men {
  const [own, other] = [at(men, side).slice(), at(men, 1 - side).slice()];
  const to = step.from - step.pips;
  own[step.from] = at(own, step.from) - 1;
  if (to >= 0) own[to] = at(own, to) + 1;
  if (hitsWith(men, side, step)) {
    other[facing(to)] = 0;
    other[BAR] = at(other, BAR) + 1;
  }
  return side === 0 ? [own, other] : [other, own];
}

export function without(dice: readonly number[], pips: number): number[] {
  return dice.filter((_, index) => index !== dice.indexOf(pips));
}

export function anySteps(men: Men, side: number, dice: readonly number[]): Step[] {
  return [...new Set(dice)].flatMap((pips) => stepsFor(men, side, pips));
}

function mostPlayable(men: Men, side: number, dice: readonly number[]): number {
  if (rearmost(at(men, side)) < 0) return dice.length;
  let most = 0;
  for (const step of anySteps(men, side, dice)) {
    most = Math.max(
      most,
      1 + mostPlayable(afterStep(men, side, step), side, without(dice, step.pips)),
    );
    if (most === dice.length) break;
  }
  return most;
}

/** She must play as many dice as can be played, and if only one can, the larger. */
export function legalSteps(men: Men, side: number, dice: readonly number[]): Step[] {
  const steps = anySteps(men, side, dice);
  const counts = steps.map(
    (step) => 1 + mostPlayable(afterStep(men, side, step), side, without(dice, step.pips)),
  );
  const fullest = steps.filter((_, index) => counts[index] === Math.max(...counts));
  const larger = Math.max(...fullest.map(({ pips }) => pips));
  return Math.max(...counts) === 1 ? fullest.filter(({ pips }) => pips === larger) : fullest;
}

/** 1, or 2 for a gammon, or 3 if the loser also has a man on the bar or in the winner's home. */
export function stakeAgainst(loser: readonly number[]): number {
  if (borneOff(loser) > 0) return 1;
  return rearmost(loser) >= BAR - HOME ? 3 : 2;
}
