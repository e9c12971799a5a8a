/** Every track that a board's tiles could make, and how far the tiles lie from each. */
import { at, range, sum } from '@playloft/engine/rules';
import { type Board, opposite, stepFrom, type Tile, WAYS } from './board';

/** A groove is a bit for each side that it opens on. */
export interface Route {
  /** The groove that each cell on it must have. */
  grooves: Map<number, number>;
  /** By groove, the cells that a loose tile must fill. */
  places: number[][];
}

const GROOVES = 16;

export function grooveOf({ openings }: Pick<Tile, 'openings'>): number {
  let groove = 0;
  for (const way of openings) groove |= 1 << way;
  return groove;
}

const isOpenTo = (tile: Tile | null | undefined): boolean => !tile || tile.role === 'loose';

/** Quarter turns clockwise, or Infinity if none will do. */
function turnsTo(tile: Tile, groove: number): number {
  const turns = WAYS.findIndex(
    (turn) =>
      grooveOf({ openings: tile.openings.map((way) => (way + turn) % WAYS.length) }) === groove,
  );
  return turns < 0 ? Infinity : turns;
}

/** Those that pass every star which cannot slide. */
export function routesFor(board: Board): Route[] {
  const side = Math.sqrt(board.length);
  const stock = range(GROOVES).map(
    (groove) => board.filter((tile) => tile?.role === 'loose' && grooveOf(tile) === groove).length,
  );
  const grooves = new Map<number, number>();
  const routes: Route[] = [];

  function arrive(): void {
    if (board.some((tile, cell) => tile?.star && !isOpenTo(tile) && !grooves.has(cell))) return;
    const places = range(GROOVES).map((): number[] => []);
    for (const [cell, groove] of grooves) if (isOpenTo(board[cell])) at(places, groove).push(cell);
    routes.push({ grooves: new Map(grooves), places });
  }

  function leave(cell: number, groove: number, way: number): void {
    const next = stepFrom(side, cell, way);
    grooves.set(cell, groove);
    if (next !== undefined && !grooves.has(next)) enter(next, opposite(way));
    grooves.delete(cell);
  }

  function setOut(cell: number): void {
    const { openings = [] } = board[cell] ?? {};
    leave(cell, grooveOf({ openings }), at(openings, 0));
  }

  function enter(cell: number, entry: number): void {
    const tile = board[cell];
    if (tile?.openings.length === 1) {
      if (tile.openings[0] !== entry) return;
      if (tile.role === 'goal') arrive();
      else setOut(board.findIndex((twin, other) => twin?.role === 'tunnel' && other !== cell));
      return;
    }
    for (const exit of WAYS.filter((way) => way !== entry)) {
      const groove = grooveOf({ openings: [entry, exit] });
      if (tile && !isOpenTo(tile)) {
        const turns = turnsTo(tile, groove);
        if (tile.role === 'turntable' ? turns < Infinity : turns === 0) leave(cell, groove, exit);
      } else if (at(stock, groove) > 0) {
        stock[groove] = at(stock, groove) - 1;
        leave(cell, groove, exit);
        stock[groove] = at(stock, groove) + 1;
      }
    }
  }

  setOut(board.findIndex((tile) => tile?.role === 'start'));
  return routes;
}

function slidesBetween(side: number, { rail }: Tile, from: number, to: number): number {
  const across = Math.abs((from % side) - (to % side));
  const down = Math.abs(Math.floor(from / side) - Math.floor(to / side));
  return (rail === 0 && across > 0) || (rail === 1 && down > 0) ? Infinity : across + down;
}

/** The slides that the loose tiles of one groove need at the least, if nothing is in their way. */
function leastSlides(board: Board, route: Route, groove: number): number {
  const side = Math.sqrt(board.length);
  const places = at(route.places, groove);
  const allFilled = (1 << places.length) - 1;
  const tiles: { tile: Tile; cell: number }[] = [];
  board.forEach((tile, cell) => {
    if (tile?.role === 'loose' && grooveOf(tile) === groove) tiles.push({ tile, cell });
  });

  let least = Infinity;
  /** Each tile in turn takes a place, or is spare. A spare one has no star, and must be off the route. */
  function assign(index: number, filled: number, spares: number, slides: number): void {
    if (slides >= least) return;
    const next = tiles[index];
    if (!next) return void (least = filled === allFilled ? slides : least);
    const { tile, cell } = next;
    for (let place = 0; place < places.length; place += 1)
      if (!(filled & (1 << place)))
        assign(
          index + 1,
          filled | (1 << place),
          spares,
          slides + slidesBetween(side, tile, cell, at(places, place)),
        );
    if (spares > 0 && !tile.star)
      assign(index + 1, filled, spares - 1, slides + Number(route.grooves.has(cell)));
  }
  assign(0, 0, tiles.length - places.length, 0);
  return least;
}

/** The part of `leastMoves` that a move of the tile on this cell can change. */
export function leastMovesAt(board: Board, route: Route, cell: number): number {
  const [tile, groove] = [board[cell], route.grooves.get(cell)];
  if (tile?.role === 'loose') return leastSlides(board, route, grooveOf(tile));
  return tile && groove !== undefined ? turnsTo(tile, groove) : 0;
}

/** Never more than it really takes to lay the route. */
export function leastMoves(board: Board, route: Route): number {
  const slides = range(GROOVES).map((groove) => leastSlides(board, route, groove));
  const turns = board.map((tile, cell) =>
    tile?.role === 'turntable' ? leastMovesAt(board, route, cell) : 0,
  );
  return sum(slides) + sum(turns);
}
