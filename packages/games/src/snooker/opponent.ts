/** A rival lists pots, safeties and escapes by eye, and tries each on an imagined table. */
import { at, lerp, type Opponent, type Rng, vec } from '@playloft/engine/rules';
import { roll } from '../kits/billiards/physics';
import { type Pot, potsOf } from '../kits/billiards/pots';
import { attemptOf, playShot, type Shot } from '../kits/billiards/shots';
import { type Ball, CUE, HALF_WIDTH } from '../kits/billiards/table';
import { ROUND_BY_STRENGTH, roundOf } from '../kits/cups/tour';
import { aimAt } from '../kits/table/aiming';
import { bestShot, type Planner } from '../kits/table/seating';
import { isLaneClear } from '../kits/table/table';
import { RADIUS } from './balls';
import { judge, note, openNotes, settle, targetsOf } from './referee';
import type { Contest, Move, Position } from './state';

/** How much each style cares for the ball's worth, for its next pot, and for leaving nothing on. */
const STYLES = [
  { greed: 0, position: 0, safety: 0 },
  { greed: 7, position: 0, safety: 0 },
  { greed: 2, position: 10, safety: 90 },
  { greed: 2, position: 70, safety: 20 },
  { greed: 5, position: 60, safety: 60 },
];
const FAIR_POT = 0.3;
/** Power and top spin. */
const POTTING = [
  [44, 0],
  [30, 4],
  [56, -7],
] as const;

function potsIn(position: Position): Pot[] {
  return potsOf(position.balls, targetsOf(position));
}

function ideasFor(position: Position, count: number, rng: Rng): Shot[] {
  const white = at(position.balls, CUE);
  const shotAt = (angle: number, power: number, top = 0): Shot => ({
    angle,
    power,
    top,
    side: 0,
    from: null,
  });
  const pots = potsIn(position).flatMap(({ ghost }) =>
    POTTING.slice(0, count > 6 ? 3 : 1).map(([power, top]) =>
      shotAt(aimAt(white, ghost), power, top),
    ),
  );
  const others = (number: number): Ball[] =>
    position.balls.filter((ball) => ![CUE, number].includes(ball.number));
  const inSight = targetsOf(position).filter((number) =>
    isLaneClear(others(number), white, at(position.balls, number), RADIUS),
  );
  const glances = rng
    .shuffled(inSight.length > 0 ? inSight : targetsOf(position))
    .slice(0, 2)
    .flatMap((number) =>
      [0, 4, -4].map((aside) =>
        shotAt(
          aimAt(white, vec.add(at(position.balls, number), { x: 0, y: aside })),
          rng.int(35, 60),
        ),
      ),
    );
  const mirrors = targetsOf(position)
    .slice(0, 2)
    .flatMap((number) => {
      const { x, y } = at(position.balls, number);
      return [-1, 1].map((side) =>
        shotAt(aimAt(white, { x, y: 2 * side * (HALF_WIDTH - RADIUS) - y }), 55),
      );
    });
  return [...pots.slice(0, count - 2), ...glances, ...mirrors].slice(0, count);
}

function valueOf(position: Position, shot: Shot, style: number): number {
  const { greed, position: forward, safety } = at(STYLES, style);
  const imagined = { ...position, balls: position.balls.map((ball) => ({ ...ball })) };
  const notes = openNotes(imagined);
  playShot(imagined.balls, shot);
  while (roll(imagined.balls, (impact) => note(notes, impact)));
  const ruling = judge(imagined, notes);
  if (ruling.foul) return -200 - ruling.points;
  settle(imagined, ruling);
  const ease = potsIn(imagined)[0]?.ease ?? 0;
  return ruling.points > 0 ? 100 + greed * ruling.points + forward * ease : -safety * ease;
}

export function plannerFor(position: Position, level: number, rng: Rng): Planner<Shot> {
  const { skill, style } = roundOf(level);
  const ideas = Math.round(lerp(3, 12, skill));
  return {
    marksman: { ideas, shake: lerp(640, 20, Math.sqrt(skill)) },
    briskness: 1.6,
    ideas: () => ideasFor(position, ideas, rng),
    worthOf: (shot) => valueOf(position, shot, style),
  };
}

/** After the first cup, a rival who is left no fair pot has a miss played again. */
export function wantsReplacing(contest: Contest, level: number): boolean {
  const isLeftAPot = (): boolean => (potsIn(contest)[0]?.ease ?? 0) > FAIR_POT;
  return contest.missed !== null && roundOf(level).cup > 0 && !isLeftAPot();
}

export const opponent: Opponent<Contest, Move> = (contest, strength, rng) => {
  const level = ROUND_BY_STRENGTH[strength];
  if (wantsReplacing(contest, level)) return { replace: true };
  return attemptOf(bestShot(plannerFor(contest, level, rng), rng));
};
