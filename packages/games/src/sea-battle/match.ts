/** Both hide a fleet at once, and then fire in turn. In salvo, a side fires once for each of its ships afloat. */
import { at, type MatchRules, type MoveOf, moves, range, type World } from '@playloft/engine/rules';
import { type Open, seatOf, sideAt } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import { type Berth, CELLS, hullsOf, isSeaworthy, LENGTHS, randomFleet } from './fleet';

export interface Sea {
  /** To anyone else, a ship is null until it has sunk. Before `isReady` this is only a suggestion. */
  fleet: (Berth | null)[];
  isReady: boolean;
  /** The cells that have been fired at, in order, and those of them that hit. */
  shots: number[];
  hits: number[];
  sunk: number[];
}

export interface Position {
  side: number;
  firing: Options['firing'];
  seas: Sea[];
  /** The shots of the last move, and the side that fired them. */
  last: { side: number; cells: number[] } | null;
  /** Whose eyes these are. */
  viewer: number | null;
  /** Only ever foreseen, while shots are on their way to the server. */
  inFlight?: number[];
}

const cell = moves.int(0, CELLS.length - 1);
const move = moves.union([
  moves.fields({
    fleet: moves.list(moves.fields({ cell, upright: moves.flag() }), LENGTHS.length),
  }),
  moves.fields({ shots: moves.list(cell, LENGTHS.length) }),
]);

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions & { firing: 'single' | 'streak' | 'salvo' };
export type Cue =
  | { kind: 'ready'; seat: number }
  | {
      kind: 'shot';
      seat: number;
      side: number;
      cell: number;
      order: number;
      isHit: boolean;
      sank: number | null;
      sinks: boolean;
      wins: boolean;
      fired: number;
    };

export const afloatIn = ({ sunk }: Sea): number => LENGTHS.length - sunk.length;
export const isBattle = ({ seas }: Position): boolean => seas.every(({ isReady }) => isReady);

export function shotsDue({ firing, seas, side }: Position): number {
  const left = CELLS.length - at(seas, 1 - side).shots.length;
  return firing === 'salvo' ? Math.min(left, afloatIn(at(seas, side))) : 1;
}

function fire({ position }: State, seat: number, cells: number[], { cue }: World<Cue>): boolean {
  const { side, firing } = position;
  const sea = at(position.seas, 1 - side);
  const fresh = new Set(cells.filter((one) => !sea.shots.includes(one)));
  if (cells.length !== shotsDue(position) || fresh.size !== cells.length) return false;
  const hulls = hullsOf(sea.fleet);
  cells.forEach((shot, order) => {
    const ship = hulls.findIndex((hull) => hull.includes(shot));
    sea.shots.push(shot);
    if (ship >= 0) sea.hits.push(shot);
    const sinks = hulls[ship]?.every((one) => sea.hits.includes(one)) ?? false;
    if (sinks) sea.sunk.push(ship);
    const wins = sinks && afloatIn(sea) === 0;
    cue({
      kind: 'shot',
      seat,
      side,
      cell: shot,
      order,
      isHit: ship >= 0,
      sank: sinks ? ship : null,
      sinks,
      wins,
      fired: sea.shots.length,
    });
  });
  position.last = { side, cells };
  if (firing !== 'streak' || !sea.hits.includes(at(cells, 0))) position.side = 1 - side;
  return true;
}

function places(state: State): number[] | undefined {
  const beaten = state.position.seas.findIndex((sea) => afloatIn(sea) === 0);
  return beaten < 0 ? undefined : range(2).map((seat) => (sideAt(state, seat) === beaten ? 2 : 1));
}

export const match: MatchRules<State, Move, State, Cue, Options> = {
  version: 1,
  move,
  places,
  start(rng, { options: { firing, starter } }) {
    const seas = range(2).map(() => ({
      fleet: randomFleet(rng),
      isReady: false,
      shots: [],
      hits: [],
      sunk: [],
    }));
    return {
      position: { side: 0, firing, seas, last: null, viewer: null },
      sides: 2,
      first: starter === 'rival' ? 1 : 0,
      plies: 0,
    };
  },
  toMove(state) {
    const { position } = state;
    if (!isBattle(position))
      return range(2).filter((seat) => !at(position.seas, sideAt(state, seat)).isReady);
    return places(state) ? [] : [seatOf(state, position.side)];
  },
  play(state, seat, chosen, world) {
    if ('shots' in chosen !== isBattle(state.position)) return false;
    if ('shots' in chosen) {
      if (!fire(state, seat, chosen.shots, world)) return false;
    } else {
      if (!isSeaworthy(chosen.fleet)) return false;
      Object.assign(at(state.position.seas, sideAt(state, seat)), {
        fleet: chosen.fleet,
        isReady: true,
      });
      world.cue({ kind: 'ready', seat });
    }
    state.plies += 1;
    return true;
  },
  seenBy(state, seat) {
    const { position, sides, first, plies } = state;
    const viewer = seat === null ? null : sideAt(state, seat);
    const isOver = places(state) !== undefined;
    const seas = position.seas.map((sea, side) => ({
      ...sea,
      fleet: sea.fleet.map((berth, ship) =>
        isOver || side === viewer || sea.sunk.includes(ship) ? berth : null,
      ),
    }));
    return { position: { ...position, seas, viewer }, sides, first, plies };
  },
  foresee(seen, chosen) {
    const { position } = seen;
    if ('shots' in chosen) return { ...seen, position: { ...position, inFlight: chosen.shots } };
    const seas = position.seas.map((sea, side) =>
      side === position.viewer ? { ...sea, ...chosen, isReady: true } : sea,
    );
    return { ...seen, position: { ...position, seas } };
  },
};
