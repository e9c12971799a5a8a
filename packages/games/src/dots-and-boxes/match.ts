/** Dots and boxes: build a fence, and if it closes a pen, that pen is yours and you build again. */
import { type MoveOf, moves, range } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import { closedBy, type FieldId, fieldOf, openFences } from './fields';

export interface Position {
  side: number;
  sides: number;
  field: FieldId;
  built: boolean[];
  /** By pen: the side that closed it, or NOBODY. */
  owners: number[];
  /** The fences of the present or the last turn, and whose it was. */
  turn: { side: number; fences: number[]; pens: number };
}

const move = moves.fields({ fence: moves.int(0, 99) });

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions & { field: FieldId; farmers: 'two' | 'three' | 'four' };
type Happening = { fence: number; closed: number[]; pensInTurn: number };
export type Cue = Seated<Happening>;

export const NOBODY = -1;

export function pensOf({ owners }: Position, side: number): number {
  return owners.filter((owner) => owner === side).length;
}

export const match = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  start: ({ field }, sides) => ({
    side: 0,
    sides,
    field,
    built: fieldOf(field).fences.map(() => false),
    owners: fieldOf(field).pens.map(() => NOBODY),
    turn: { side: 0, fences: [], pens: 0 },
  }),
  legal: ({ built }) => openFences(built).map((fence) => ({ fence })),
  play(position, { fence }, cue) {
    const { built, owners, side, sides } = position;
    if (built[fence] !== false) return false;
    const closed = closedBy(fieldOf(position.field), built, fence);
    built[fence] = true;
    for (const pen of closed) owners[pen] = side;
    if (position.turn.side !== side) position.turn = { side, fences: [], pens: 0 };
    position.turn.fences.push(fence);
    position.turn.pens += closed.length;
    if (closed.length === 0) position.side = (side + 1) % sides;
    cue({ fence, closed, pensInTurn: position.turn.pens });
    return true;
  },
  results: (position) =>
    position.owners.includes(NOBODY)
      ? undefined
      : range(position.sides).map((side) => pensOf(position, side)),
});
