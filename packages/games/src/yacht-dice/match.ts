/** Up to three throws a turn, keeping any dice between them, and then one box must be filled. */
import { at, type MoveOf, moves, range } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import {
  BONUS,
  BOXES,
  type Card,
  DICE,
  isJoker,
  openBoxes,
  pointsIn,
  totalOf,
  upperOf,
  YACHT,
} from './scoring';

export interface Position {
  side: number;
  cards: Card[];
  dice: number[];
  /** A bit for each die that was kept at the last throw. */
  kept: number;
  throws: number;
  /** Only ever foreseen, while a throw is on its way to the server. */
  isThrowing?: true;
  last: { side: number; box: number } | null;
}

export const ALL_DICE = (1 << DICE) - 1;
export const THROWS = 3;

const move = moves.union([
  moves.fields({ keep: moves.int(0, ALL_DICE - 1) }),
  moves.fields({ box: moves.int(0, BOXES.length - 1) }),
]);

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions;
type Happening =
  | { kind: 'threw' }
  | {
      kind: 'scored';
      box: number;
      points: number;
      throws: number;
      earnsBonus: boolean;
      isExtraYacht: boolean;
      total: number;
    };
export type Cue = Seated<Happening>;

export const isKept = (kept: number, die: number): boolean => (kept & (1 << die)) !== 0;

function fill(position: Position, box: number, cue: (cue: Happening) => void): boolean {
  const { cards, side, dice, throws } = position;
  const card = at(cards, side);
  if (throws === 0 || !openBoxes(card, dice).includes(box)) return false;
  const points = pointsIn(box, dice, isJoker(card, dice));
  const isExtraYacht = isJoker(card, dice) && card.boxes[YACHT] !== 0;
  const hadBonus = upperOf(card) >= BONUS.least;
  card.boxes[box] = points;
  card.extraYachts += Number(isExtraYacht);
  Object.assign(position, { side: 1 - side, throws: 0, kept: 0, last: { side, box } });
  const earnsBonus = !hadBonus && upperOf(card) >= BONUS.least;
  cue({ kind: 'scored', box, points, throws, earnsBonus, isExtraYacht, total: totalOf(card) });
  return true;
}

const turns = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  start: () => ({
    side: 0,
    cards: range(2).map(() => ({ boxes: BOXES.map(() => null), extraYachts: 0 })),
    dice: range(DICE).map((die) => die + 1),
    kept: 0,
    throws: 0,
    last: null,
  }),
  legal({ throws, cards, side, dice }): Move[] {
    if (throws === 0) return [{ keep: 0 }];
    const keeps = range(throws < THROWS ? ALL_DICE : 0).map((keep) => ({ keep }));
    return [...keeps, ...openBoxes(at(cards, side), dice).map((box) => ({ box }))];
  },
  play(position, chosen, cue, rng) {
    if ('box' in chosen) return fill(position, chosen.box, cue);
    if (position.throws === THROWS || (position.throws === 0 && chosen.keep !== 0)) return false;
    position.dice = position.dice.map((face, die) =>
      isKept(chosen.keep, die) ? face : rng.int(1, 6),
    );
    position.kept = chosen.keep;
    position.throws += 1;
    cue({ kind: 'threw' });
    return true;
  },
  results: ({ cards }) =>
    cards.some(({ boxes }) => boxes.includes(null)) ? undefined : cards.map(totalOf),
});

export const match: typeof turns = {
  ...turns,
  foresee: (seen, chosen) =>
    'keep' in chosen
      ? { ...seen, position: { ...seen.position, kept: chosen.keep, isThrowing: true } }
      : seen,
};
