/** Plays a program through, card by card. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import { pointsIn } from '../kits/arcade/curves';
import type { Beat, Card, Outcome, Pond, Program, Robot, Row, Trace } from './state';

export const COUNTS: Partial<Record<Card, number>> = { twice: 2, thrice: 3, fourfold: 4 };
/** A routine may call itself, so a run is cut short after this many cards. */
const MOST_CARDS = 160;
const WAYS = pointsIn('1,0 0,1 -1,0 0,-1');

export function isAt(one: Vec, other: Vec): boolean {
  return one.x === other.x && one.y === other.y;
}

function aheadOf(robot: Robot): Vec {
  return vec.add(robot, at(WAYS, ((robot.facing % 4) + 4) % 4));
}

/** Without a pond, the robot walks on open ground. */
export function traceOf(
  program: Program,
  start: Robot,
  pond?: Pick<Pond, 'stones' | 'buds'>,
): Trace {
  const isStone = (place: Vec): boolean => pond?.stones.some((stone) => isAt(stone, place)) ?? true;
  const beats: Beat[] = [];
  let robot = start;
  let dry = pond?.buds;
  let played = 0;
  let outcome: Outcome | undefined;

  function act(card: Card, row: Row, slot: number): void {
    robot =
      card === 'step'
        ? { ...robot, ...aheadOf(robot) }
        : { ...robot, facing: robot.facing + (card === 'right' ? 1 : -1) };
    beats.push({ robot, row, slot });
    dry = dry?.filter((bud) => !isAt(bud, robot));
    if (!isStone(robot)) outcome = 'splash';
    else if (dry?.length === 0) outcome = 'watered';
  }

  function playCard(row: Row, slot: number): void {
    const card = program[row][slot];
    if (!card || outcome) return;
    if ((played += 1) > MOST_CARDS) outcome = 'dizzy';
    else if (card === 'call') playRow('routine');
    else if (!isPrefix(card)) act(card, row, slot);
    else
      for (const _ of range(COUNTS[card] ?? Number(!isStone(aheadOf(robot)))))
        playCard(row, slot + 1);
  }

  function playRow(row: Row): void {
    for (const slot of program[row].keys())
      if (!isPrefix(program[row][slot - 1])) playCard(row, slot);
  }

  playRow('main');
  return { beats, outcome: outcome ?? 'stopped' };
}

/** Whether it governs the card after it. */
export function isPrefix(card: Card | undefined): boolean {
  return card !== undefined && (card === 'if' || card in COUNTS);
}
