/** How the computer finds a shot: list the pots by eye, then try each on an imagined table. */
import { at, type Rng, type Vec, vec } from '@playloft/engine/rules';
import { aimAt, ANGLE_STEPS, FULL_POWER, ghostFor, type Marksman } from '../kits/table/aiming';
import { isLaneClear } from '../kits/table/table';
import { roll, strike, type Stroke } from './physics';
import { type Group, judge, note, openNotes, targetsFor } from './referee';
import { type Ball, ballAt, canPlaceCueBall, CUE, RADIUS, TABLE } from './table';

export interface Shot extends Stroke {
  /** Where the cue ball is put first, when it is in hand. */
  from: Vec | null;
}

export interface Position {
  balls: Ball[];
  group: Group | null;
  isBreak: boolean;
  inHand: boolean;
}

export interface Skill extends Marksman {
  /** Whether it cares where the cue ball stops. */
  playsPosition: boolean;
}

interface Pot {
  from: Vec;
  ghost: Vec;
  /** From 0 to 1. */
  ease: number;
}

/** Power and top spin, in the order in which they are tried. */
const STYLES = [
  [46, 0],
  [32, 4],
  [62, -7],
  [64, 7],
] as const;
const THINNEST_CUT = 0.22;
const IN_HAND_GAP = 22;

function potsOn(balls: readonly Ball[], group: Group | null, inHand: boolean): Pot[] {
  const pots = targetsFor(balls, group).flatMap((number) => {
    const ball = at(balls, number);
    const others = balls.filter((other) => other.number !== CUE && other !== ball);
    return TABLE.pockets.flatMap((pocket) => {
      const mouth = vec.mix(pocket, { x: pocket.x * 0.6, y: 0 }, 0.06);
      const travel = vec.normalize(vec.subtract(mouth, ball));
      const ghost = ghostFor(ball, mouth, RADIUS);
      const behind = vec.subtract(ghost, vec.scale(travel, IN_HAND_GAP));
      const from = inHand ? { x: Math.round(behind.x), y: Math.round(behind.y) } : at(balls, CUE);
      const cut = vec.dot(vec.normalize(vec.subtract(ghost, from)), travel);
      const opening = pocket.x === 0 ? Math.abs(travel.y) : 1;
      if (cut < THINNEST_CUT || opening < 0.5) return [];
      if (inHand && !canPlaceCueBall(balls, from, false)) return [];
      if (!isLaneClear(others, from, ghost, RADIUS) || !isLaneClear(others, ball, mouth, RADIUS))
        return [];
      const length = vec.distance(from, ghost) + 1.5 * vec.distance(ball, mouth);
      return { from, ghost, ease: (cut * opening) / (1 + length / 80) };
    });
  });
  return pots.toSorted((a, b) => b.ease - a.ease);
}

/** The shots worth imagining, likeliest first: pots, then plain hits, then hopeful banks. */
export function ideasFor(
  { balls, group, isBreak, inHand }: Position,
  skill: Skill,
  rng: Rng,
): Shot[] {
  const cueBall = at(balls, CUE);
  const plain = { side: 0, top: 0, from: null };
  if (isBreak) return [{ ...plain, angle: aimAt(cueBall, { x: 56, y: 0 }), power: FULL_POWER }];

  const styles = skill.playsPosition ? STYLES : STYLES.slice(0, 1);
  const pots = potsOn(balls, group, inHand).flatMap(({ from, ghost }) =>
    styles.map(([power, top]) => ({
      ...plain,
      angle: aimAt(from, ghost),
      power,
      top,
      from: inHand ? from : null,
    })),
  );
  const hits = targetsFor(balls, group).map((number) => ({
    ...plain,
    angle: aimAt(cueBall, at(balls, number)),
    power: 55,
  }));
  const banks = Array.from({ length: skill.ideas }, () => ({
    ...plain,
    angle: rng.int(0, ANGLE_STEPS - 1),
    power: 65,
  }));
  return [...pots, ...hits, ...banks].slice(0, skill.ideas);
}

export function playShot(balls: Ball[], shot: Shot): void {
  if (shot.from) balls[CUE] = ballAt(CUE, shot.from);
  strike(at(balls, CUE), shot);
}

/** Plays a shot out on a copy of the table, and says how good the result is. */
export function worthOf(position: Position, shot: Shot, skill: Skill): number {
  const balls = position.balls.map((ball) => ({ ...ball }));
  const notes = openNotes(balls, position.group);
  playShot(balls, shot);
  while (roll(balls, (impact) => note(notes, impact)));
  const { foul, group, shootsAgain, ending } = judge(notes, position.group, position.isBreak);
  if (ending) return ending === 'won' ? 1000 : -1000;
  if (foul) return -100;
  if (!shootsAgain) return 0;
  return 100 + (skill.playsPosition ? 40 * (potsOn(balls, group, false)[0]?.ease ?? 0) : 0);
}
