/** One round: from the deal until a player is out of tiles, or nobody can play. */
import { at, maxBy, type MoveOf, moves, range, type Rng, sum } from '@playloft/engine/rules';
import { ENDS, extended, fivesIn, isDouble, type Line, openAt, pipsIn, SET, shows } from './line';

export type Variant = 'draw' | 'block' | 'fives';

export interface Round {
  variant: Variant;
  side: number;
  /** By side. A tile that cannot be seen is HIDDEN, as is all of the boneyard. */
  hands: number[][];
  boneyard: number[];
  line: Line;
  /** Where in the line the first tile lies. */
  origin: number;
  /** The first round opens with the highest tile. */
  mustLeadHighest: boolean;
  /** By side: the numbers that everyone has seen it to lack. */
  lacks: number[][];
  scores: number[];
  ending: { winner: number | null; points: number; blocked: boolean } | null;
}

export const move = moves.union([
  moves.fields({ tile: moves.int(0, 66), end: moves.int(0, 1) }),
  moves.fields({ stuck: moves.literal(true) }),
]);

/** A player who is stuck draws a tile, or passes if there is none to draw. */
export type Move = MoveOf<typeof move>;
export type Lay = Extract<Move, { tile: number }>;
export type Cue =
  | { kind: 'laid'; seat: number; tile: number; points: number }
  | { kind: 'drew' | 'passed'; seat: number }
  | { kind: 'settled'; winner: number | null; points: number; blocked: boolean }
  | { kind: 'dealt' };

const rankOf = (tile: number): number =>
  10_000 * Number(isDouble(tile)) + 100 * pipsIn([tile]) + tile;

export function deal(variant: Variant, scores: number[], leader: number | null, rng: Rng): Round {
  const boneyard = rng.shuffled(SET);
  const hands = scores.map(() => boneyard.splice(0, scores.length === 2 ? 7 : 5));
  const highest = maxBy(range(hands.length), (side) => Math.max(...at(hands, side).map(rankOf)));
  return {
    variant,
    side: leader ?? highest ?? 0,
    hands,
    boneyard,
    line: [],
    origin: 0,
    mustLeadHighest: leader === null,
    lacks: scores.map(() => []),
    scores,
    ending: null,
  };
}

export function canDraw({ variant, boneyard }: Round): boolean {
  return variant !== 'block' && boneyard.length > 0;
}

export function laysOf({ hands, side, line, mustLeadHighest }: Round): Lay[] {
  const hand = at(hands, side);
  if (line.length === 0)
    return (mustLeadHighest ? [maxBy(hand, rankOf) ?? 0] : hand).map((tile) => ({ tile, end: 1 }));
  return ENDS.flatMap((end) =>
    hand.filter((tile) => shows(tile, openAt(line, end))).map((tile) => ({ tile, end })),
  );
}

export function pointsFor({ variant, line }: Round, { tile, end }: Lay): number {
  return variant === 'fives' ? fivesIn(extended(line, tile, end)) : 0;
}

function settle(round: Round, blocked: boolean, cue: (cue: Cue) => void): void {
  const pips = round.hands.map(pipsIn);
  const least = Math.min(...pips);
  const isTied = blocked && pips.indexOf(least) !== pips.lastIndexOf(least);
  const winner = isTied ? null : blocked ? pips.indexOf(least) : round.side;
  const won = isTied ? 0 : sum(pips) - 2 * least;
  const points = round.variant === 'fives' ? 5 * Math.round(won / 5) : won;
  round.scores = round.scores.map((score, side) => score + (side === winner ? points : 0));
  round.ending = { winner, points, blocked };
  cue({ kind: 'settled', ...round.ending });
}

function isBlocked(round: Round): boolean {
  const [first, second] = [openAt(round.line, 0), openAt(round.line, 1)];
  const fits = (tile: number): boolean => shows(tile, first) || shows(tile, second);
  return !canDraw(round) && !round.hands.some((hand) => hand.some(fits));
}

/** Moves a tile from the hand to the line. It replaces lists and changes none, so a shallow copy is safe to play on. */
export function lay(round: Round, { tile, end }: Lay): void {
  const { side, hands, scores } = round;
  round.scores = scores.with(side, at(scores, side) + pointsFor(round, { tile, end }));
  round.hands = hands.with(
    side,
    at(hands, side).filter((held) => held !== tile),
  );
  round.line = extended(round.line, tile, end);
  round.origin += Number(end === 0);
}

/** Plays a legal move. */
export function advance(round: Round, chosen: Move, cue: (cue: Cue) => void): void {
  const { side: seat, hands, lacks, boneyard } = round;
  const next = (seat + 1) % hands.length;
  if ('tile' in chosen) {
    cue({ kind: 'laid', seat, tile: chosen.tile, points: pointsFor(round, chosen) });
    lay(round, chosen);
    if (at(round.hands, seat).length === 0) return settle(round, false, cue);
    round.side = next;
  } else {
    const open = ENDS.map((end) => openAt(round.line, end));
    const draws = canDraw(round);
    round.lacks = lacks.with(seat, [...new Set([...open, ...(draws ? [] : at(lacks, seat))])]);
    if (draws) {
      round.hands = hands.with(seat, [...at(hands, seat), at(boneyard, 0)]);
      round.boneyard = boneyard.slice(1);
    } else round.side = next;
    cue({ kind: draws ? 'drew' : 'passed', seat });
  }
  if (isBlocked(round)) settle(round, true, cue);
}
