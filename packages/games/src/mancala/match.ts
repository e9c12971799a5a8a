import { type MoveOf, moves, range } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import {
  HOLLOWS,
  isStore,
  PITS,
  playablePits,
  sow,
  storeOf,
  totalOf,
  type Variant,
} from './sowing';

export interface Position {
  side: number;
  variant: Variant;
  hollows: number[];
  /** The last move, with the hollows as they were, from which a view can show it. */
  last: { pit: number; hollows: number[] } | null;
  /** Moves since a store gained a seed. */
  barren: number;
  streak: number;
  isOver: boolean;
}

const move = moves.fields({ pit: moves.int(0, PITS - 1) });

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions & { variant: Variant; seeds: 'three' | 'four' | 'six' };
type Happening = { sown: number; captured: number; streak: number };
export type Cue = Seated<Happening>;

const SEEDS = { three: 3, four: 4, six: 6 };
/** A few seeds can chase each other round an Oware board for ever. */
const MOST_BARREN_MOVES = 40;

export const match = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  start: ({ variant, seeds }) => ({
    side: 0,
    variant,
    hollows: range(HOLLOWS).map((hollow) => (isStore(hollow) ? 0 : SEEDS[seeds])),
    last: null,
    barren: 0,
    streak: 0,
    isOver: false,
  }),
  legal: ({ hollows, side, variant }) =>
    playablePits(hollows, side, variant).map((pit) => ({ pit: pit % 7 })),
  play(position, chosen, cue) {
    const { side, variant, hollows: before } = position;
    const pit = 7 * side + chosen.pit;
    if (!playablePits(before, side, variant).includes(pit)) return false;
    const { hollows, path, captured, isAgain } = sow(before, pit, variant);
    position.last = { pit, hollows: before };
    position.hollows = hollows;
    position.side = isAgain ? side : 1 - side;
    position.streak = isAgain ? position.streak + 1 : 0;
    position.barren = hollows[storeOf(side)] === before[storeOf(side)] ? position.barren + 1 : 0;
    position.isOver =
      playablePits(hollows, position.side, variant).length === 0 ||
      position.barren >= MOST_BARREN_MOVES;
    if (position.isOver)
      position.hollows = hollows.map((_, hollow) =>
        isStore(hollow) ? totalOf(hollows, Math.floor(hollow / 7)) : 0,
      );
    cue({ sown: path.length, captured, streak: position.streak });
    return true;
  },
  results: ({ hollows, isOver }) =>
    isOver ? [totalOf(hollows, 0), totalOf(hollows, 1)] : undefined,
});
