/** The beginner runs and hits. The next makes points too, and the champion counts the shots that she leaves. */
import {
  at,
  maxBy,
  type Opponent,
  range,
  type Rng,
  type Strength,
  sum,
} from '@playloft/engine/rules';
import type { Move, Position, State } from './match';
import {
  afterStep,
  anySteps,
  BAR,
  borneOff,
  facing,
  HOME,
  legalSteps,
  type Men,
  pipsOf,
  rearmost,
  type Step,
  without,
} from './men';

/** In pips, what it is worth to hold each point. The last six are anchors in the other side's home. */
const POINT_WORTHS = [1, 3, 5, 8, 10, 10, 8, 5, 4, 3, 2, 1, 3, 1, 1, 1, 2, 4, 3, 7, 6, 4, 2, 1];
const A_MAN_OFF = 4;
const FACES = range(6).map((face) => face + 1);
const WHIMS: Record<Strength, number> = { easy: 16, medium: 5, hard: 0.01 };

const held = (own: readonly number[], point: number): boolean => (own[point] ?? 0) > 1;
const homePoints = (own: readonly number[]): number =>
  range(HOME).filter((point) => held(own, point)).length;

/** The mean of the pips that the other side's next throw could cost her by a hit. */
export function riskTo(own: readonly number[], other: readonly number[]): number {
  const shooters = other[BAR] ? [-1] : [];
  for (let point = 0; point < BAR; point += 1)
    if (at(other, facing(point)) > 0) shooters.push(point);
  const penalty = 4 + 3 * homePoints(other) - homePoints(own);
  function costOf(pips: number[]): number {
    let worst = 0;
    for (const from of at(other, BAR) > 1 ? [-1] : shooters) {
      let point = from;
      for (const one of other[BAR] && from >= 0 ? pips.slice(0, 1) : pips) {
        point += one;
        if (point >= BAR || held(own, point)) break;
        if (own[point] === 1) worst = Math.max(worst, BAR - point + penalty);
      }
    }
    return worst;
  }
  let total = 0;
  for (const one of FACES) {
    total += costOf([one, one, one, one]);
    for (let two = one + 1; two <= 6; two += 1)
      total += 2 * Math.max(costOf([one, two]), costOf([two, one]));
  }
  return total / 36;
}

function longestWall(own: readonly number[]): number {
  let [longest, run] = [0, 0];
  for (const point of range(12))
    longest = Math.max(longest, (run = held(own, point) ? run + 1 : 0));
  return longest;
}

export function isRace(men: Men): boolean {
  return rearmost(at(men, 0)) + rearmost(at(men, 1)) < 23;
}

function worthOf(men: Men, side: number, strength: Strength): number {
  const [own, other] = [at(men, side), at(men, 1 - side)];
  const lead = pipsOf(other) - pipsOf(own) + A_MAN_OFF * borneOff(own);
  const outside = sum(own.map((count, point) => count * Math.ceil(Math.max(0, point - 5) / 6)));
  if (isRace(men))
    return lead + (strength === 'easy' ? 0 : 40 - 3 * outside + 0.2 * sum(own.slice(3, HOME)));
  if (strength === 'easy') return lead;
  const points = sum(POINT_WORTHS.filter((_, point) => held(own, point)));
  if (strength === 'medium') return lead + points - 2 * own.filter((count) => count === 1).length;
  const buried = sum(
    own.map((count, point) => Math.max(0, count - 4) * 0.7 + (point < 2 ? count * 1.5 : 0)),
  );
  const trapped = longestWall(other) * sum(own.slice(21)) * 0.6;
  const wall = longestWall(own);
  const attack = at(other, BAR) * (3 + 2.5 * homePoints(own));
  return lead + points + wall * wall * 0.5 + attack - riskTo(own, other) - buried - trapped;
}

/** The first step of the best way to play the dice that are left, and where that way ends. */
export function bestPlay(
  { men, side, dice }: Position,
  strength: Strength,
  rng: Rng,
): { step: Step; end: Men } {
  const plays: { step: Step; end: Men; left: number }[] = [];
  const seen = new Set<string>();
  function follow(step: Step, now: Men, left: number[]): void {
    const key = `${now.join()} ${left.join()}`;
    if (seen.has(key)) return;
    seen.add(key);
    const onward = anySteps(now, side, left);
    if (onward.length === 0)
      plays.push({ step, end: now, left: rearmost(at(now, side)) < 0 ? 0 : left.length });
    for (const next of onward) follow(step, afterStep(now, side, next), without(left, next.pips));
  }
  for (const step of legalSteps(men, side, dice))
    follow(step, afterStep(men, side, step), without(dice, step.pips));
  const whim = WHIMS[strength] / (isRace(men) ? 3 : 1);
  return (
    maxBy(
      plays,
      ({ end, left }) => worthOf(end, side, strength) - 1000 * left + rng.range(0, whim),
    ) ?? at(plays, 0)
  );
}

export const opponent: Opponent<State, Move> = ({ position }, strength, rng) =>
  position.stage === 'move' ? bestPlay(position, strength, rng).step : { roll: true };
