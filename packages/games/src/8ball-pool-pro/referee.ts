/** The laws of eight-ball: which balls may be hit, what is a foul, and who has won. */
import { type Ball, CUE } from '../kits/billiards/table';
import type { Impact } from '../kits/table/collisions';
import { EIGHT } from './table';

export type Group = 'solids' | 'stripes';
export type Foul = 'scratch' | 'no-hit' | 'wrong-ball' | 'no-cushion';

/** What the referee has seen of one shot. */
export interface Notes {
  /** The balls that it was legal to hit first. */
  targets: number[];
  firstHit: number | null;
  cushionAfterHit: boolean;
  potted: number[];
}

export interface Ruling {
  foul: Foul | null;
  /** The shooter's group after the shot, or null while the table is open. */
  group: Group | null;
  shootsAgain: boolean;
  ending: 'won' | 'lost' | null;
}

export function groupOf(number: number): Group | null {
  if (number === CUE || number === EIGHT) return null;
  return number < EIGHT ? 'solids' : 'stripes';
}

export function otherGroup(group: Group | null): Group | null {
  return group && (group === 'solids' ? 'stripes' : 'solids');
}

export function targetsFor(balls: readonly Ball[], group: Group | null): number[] {
  const inPlay = balls.filter(({ pocket }) => pocket === null).map(({ number }) => number);
  const own = inPlay.filter((number) => groupOf(number) && groupOf(number) !== otherGroup(group));
  return own.length > 0 ? own : [EIGHT];
}

export function openNotes(balls: readonly Ball[], group: Group | null): Notes {
  return { targets: targetsFor(balls, group), firstHit: null, cushionAfterHit: false, potted: [] };
}

export function note(notes: Notes, impact: Impact<Ball>): void {
  if (impact.kind === 'pocket') notes.potted.push(impact.disc.number);
  else if (impact.kind === 'cushion') notes.cushionAfterHit = notes.firstHit !== null;
  else notes.firstHit ??= impact.other.number;
}

function foulIn({ targets, firstHit, cushionAfterHit, potted }: Notes): Foul | null {
  if (potted.includes(CUE)) return 'scratch';
  if (firstHit === null) return 'no-hit';
  if (!targets.includes(firstHit)) return 'wrong-ball';
  return cushionAfterHit || potted.length > 0 ? null : 'no-cushion';
}

export function judge(notes: Notes, groupBefore: Group | null, isBreak: boolean): Ruling {
  const { targets, potted } = notes;
  const foul = foulIn(notes);
  const firstOwn = potted.find((number) => targets.includes(number));
  const claimed = foul || isBreak || firstOwn === undefined ? null : groupOf(firstOwn);
  const eightDown = potted.includes(EIGHT);
  const fair = !foul && targets.includes(EIGHT);
  return {
    foul,
    group: groupBefore ?? claimed,
    shootsAgain: !foul && (firstOwn !== undefined || eightDown),
    ending: eightDown && !isBreak ? (fair ? 'won' : 'lost') : null,
  };
}
