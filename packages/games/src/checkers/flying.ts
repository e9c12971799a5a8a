/**
 * The Russian and international games, in which men capture backwards and kings fly along a whole
 * diagonal. Captured pieces stay in the way until the move is over.
 */
import { at, range } from '@playloft/engine/rules';
import type { Board } from '../kits/duel/search';
import {
  darkSquaresOf,
  endOf,
  KING,
  type Ply,
  type Position,
  victimsOf,
  widthOf,
} from './position';

const WORTH = { man: 100, king: 290, advance: 2, homeRow: 10, centre: 5 };

/** By square, its four diagonals from near to far. The first two lead up the board. */
function raysOn(width: number): number[][][] {
  return range(width * width).map((square) =>
    [-1, 1].flatMap((down) =>
      [-1, 1].map((right) =>
        range(width - 1).flatMap((step) => {
          const row = Math.floor(square / width) + down * (step + 1);
          const column = (square % width) + right * (step + 1);
          return Math.min(row, column) >= 0 && Math.max(row, column) < width
            ? row * width + column
            : [];
        }),
      ),
    ),
  );
}

const SMALL = { width: 8, rays: raysOn(8), dark: darkSquaresOf(8) };
const LARGE = { width: 10, rays: raysOn(10), dark: darkSquaresOf(10) };
const shapeOf = (position: Position): typeof SMALL => (widthOf(position) === 8 ? SMALL : LARGE);

function rowsGone(position: Position, square: number, side: number): number {
  const width = widthOf(position);
  const row = Math.floor(square / width);
  return side > 0 ? width - 1 - row : row;
}

function isFarRow(position: Position, square: number): boolean {
  return rowsGone(position, square, position.side) === widthOf(position) - 1;
}

/** How many squares of a ray are empty, from `start` on, within a piece's reach. */
function roomAlong(
  squares: readonly number[],
  ray: readonly number[],
  start: number,
  reach: number,
): number {
  let room = 0;
  while (room < reach && squares[ray[start + room] ?? -1] === 0) room += 1;
  return room;
}

/** Every whole capture that goes on from a path. The piece itself has been lifted from `position`. */
function capturesFrom(
  position: Position,
  path: Ply,
  taken: readonly number[],
  isKing: boolean,
): Ply[] {
  const { squares, side, code } = position;
  const found: Ply[] = [];
  for (const ray of at(shapeOf(position).rays, endOf(path))) {
    const gap = isKing ? roomAlong(squares, ray, 0, Infinity) : 0;
    const victim = ray[gap] ?? -1;
    if ((squares[victim] ?? 0) * side >= 0 || taken.includes(victim)) continue;
    const landings = ray.slice(
      gap + 1,
      gap + 1 + roomAlong(squares, ray, gap + 1, isKing ? Infinity : 1),
    );
    const onward = landings.flatMap((landing) => {
      const isCrowned = isKing || (code === 'russian' && isFarRow(position, landing));
      return capturesFrom(position, [...path, landing], [...taken, victim], isCrowned);
    });
    found.push(...(onward.length > 0 ? onward : landings.map((landing) => [...path, landing])));
  }
  return found;
}

function plies(position: Position): Ply[] {
  const { side, code } = position;
  const { rays, dark } = shapeOf(position);
  const squares = position.squares.slice();
  const lifted = { squares, side, code };
  const [captures, steps]: [Ply[], Ply[]] = [[], []];
  for (const from of dark) {
    const piece = squares[from] ?? 0;
    if (piece * side <= 0) continue;
    const isKing = piece * side === KING;
    squares[from] = 0;
    captures.push(...capturesFrom(lifted, [from], [], isKing));
    squares[from] = piece;
    at(rays, from).forEach((ray, way) => {
      const reach = isKing ? Infinity : Number(way < 2 === side > 0);
      for (let step = roomAlong(squares, ray, 0, reach); step > 0; step -= 1)
        steps.push([from, at(ray, step - 1)]);
    });
  }
  if (captures.length === 0) return steps;
  const longest = code === 'international' ? Math.max(...captures.map(({ length }) => length)) : 0;
  return captures.filter(({ length }) => length >= longest);
}

function after(position: Position, ply: Ply): Position {
  const { side, code } = position;
  const squares = position.squares.slice();
  const piece = at(squares, at(ply, 0));
  const visited = code === 'russian' ? ply : [endOf(ply)];
  for (const square of [at(ply, 0), ...victimsOf(position, ply)]) squares[square] = 0;
  squares[endOf(ply)] = visited.some((square) => isFarRow(position, square)) ? KING * side : piece;
  return { squares, side: -side, code };
}

function value(position: Position): number {
  const { width, dark } = shapeOf(position);
  let [material, placing, pieces] = [0, 0, 0];
  for (const square of dark) {
    const piece = position.squares[square] ?? 0;
    if (piece === 0) continue;
    const side = Math.sign(piece);
    const gone = rowsGone(position, square, side);
    const isCentral = Math.abs((square % width) - (width - 1) / 2) < 2;
    pieces += 1;
    material += side * (piece * side === KING ? WORTH.king : WORTH.man);
    if (piece === side)
      placing +=
        side *
        ((gone === 0 ? WORTH.homeRow : WORTH.advance * gone) + (isCentral ? WORTH.centre : 0));
  }
  return position.side * (Math.round(material * (1 + 4 / pieces)) + placing);
}

export const flying: Board<Position, Ply> = {
  plies,
  after,
  value,
  isLost: () => true,
  isForcing: (ply, position) => victimsOf(position, ply).length > 0,
};
