/** How the computer finds a shot: list the pots by eye, then try each on an imagined table. */
import { at, type Rng, type Vec } from '@playloft/engine/rules';
import { roll } from '../kits/billiards/physics';
import { type Pot, potsOf } from '../kits/billiards/pots';
import { playShot, type Shot } from '../kits/billiards/shots';
import { type Ball, CUE } from '../kits/billiards/table';
import { aimAt, ANGLE_STEPS, FULL_POWER, type Marksman } from '../kits/table/aiming';
import { type Group, judge, note, openNotes, targetsFor } from './referee';
import { canPlaceCueBall } from './table';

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

/** Power and top spin, in the order in which they are tried. */
const STYLES = [
  [46, 0],
  [32, 4],
  [62, -7],
  [64, 7],
] as const;

function potsOn(balls: readonly Ball[], group: Group | null, inHand: boolean): Pot[] {
  const mayPlace = inHand ? (spot: Vec) => canPlaceCueBall(balls, spot, false) : undefined;
  return potsOf(balls, targetsFor(balls, group), mayPlace);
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
