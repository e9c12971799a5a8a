/** An island in four zones, each behind the obstacle that the last one's temple gives the tool for. */
import {
  at,
  cellsAround,
  type GridSize,
  range,
  type Rng,
  SIDES,
  type Vec,
} from '@playloft/engine/rules';
import { foeOf } from './foes';
import type { Breed, Place, Prize } from './state';
import { charmsOn, guiseOf, hasHazard, outerBreedsOn, perilOf, trialOf } from './voyage';

export const ROOM = 9;

export const TEMPLES = 3;
export const OBSTACLES = 'bwr';
const MIDDLE = 4;
/** Where in a room its foes begin. */
const POSTS: readonly Vec[] = [
  { x: 3, y: 3 },
  { x: 5, y: 3 },
  { x: 3, y: 5 },
  { x: 5, y: 5 },
  { x: 4, y: 3 },
];

/** Five stones in their order round the hall. */
const LAMP_RING = [
  [4, 2],
  [6, 3],
  [6, 6],
  [2, 6],
  [2, 3],
] as const;

interface Room {
  index: number;
  parent: number;
  zone: number;
}

export function cellOf({ columns }: Pick<Place, 'columns'>, { x, y }: Vec): number {
  return Math.floor(y) * columns + Math.floor(x);
}

export function middleOf({ columns }: Pick<Place, 'columns'>, cell: number): Vec {
  return { x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 };
}

export function roomOf({ columns }: Pick<Place, 'columns'>, { x, y }: Vec): number {
  return Math.floor(y / ROOM) * (columns / ROOM) + Math.floor(x / ROOM);
}

export function setTile(place: Place, cell: number, tile: string): void {
  place.tiles = place.tiles.slice(0, cell) + tile + place.tiles.slice(cell + 1);
}

/** A tree of rooms from the bottom left. Each grows from its own zone where it can. */
function growRooms(grid: GridSize, zones: number, rng: Rng): Room[] {
  const count = grid.columns * grid.rows;
  const rooms: Room[] = [{ index: count - grid.columns, parent: -1, zone: 0 }];
  while (rooms.length < count) {
    const zone = Math.floor((rooms.length * zones) / count);
    const ways = rooms.flatMap((from) =>
      cellsAround(grid, from.index, SIDES)
        .filter((next) => rooms.every(({ index }) => index !== next))
        .map((index) => ({ from, index })),
    );
    const own = ways.filter(({ from }) => from.zone === zone);
    const { from, index } = rng.pick(own.length > 0 ? own : ways);
    rooms.push({ index, parent: from.index, zone });
  }
  return rooms;
}

function cellIn(place: Place, room: number, x: number, y: number): number {
  const across = place.columns / ROOM;
  return cellOf(place, { x: (room % across) * ROOM + x, y: Math.floor(room / across) * ROOM + y });
}

/** `doorOf` is what stands in the gap between a room and its parent. */
function carve(
  grid: GridSize,
  rooms: readonly Room[],
  edge: string,
  doorOf: (room: Room) => string,
): Place {
  const [columns, rows] = [grid.columns * ROOM, grid.rows * ROOM];
  const tiles = range(columns * rows).map((cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    if (x === 0 || y === 0 || x === columns - 1 || y === rows - 1) return edge;
    return x % ROOM === 0 || y % ROOM === 0 ? '#' : '.';
  });
  const zones = rooms.toSorted((a, b) => a.index - b.index).map(({ zone }) => zone);
  const place: Place = {
    columns,
    rows,
    tiles: tiles.join(''),
    zones,
    seen: zones.map(() => false),
    doors: [],
    foes: [],
    chests: [],
    chimes: [],
    rung: 0,
    rungAtTicks: 0,
    trial: 'chimes',
    owed: [],
    guise: 'octopus',
  };
  for (const room of rooms.slice(1)) {
    const later = Math.max(room.index, room.parent);
    const isSideways = Math.abs(room.index - room.parent) === 1;
    for (const along of doorOf(room) === 'L' ? [MIDDLE] : [MIDDLE - 1, MIDDLE, MIDDLE + 1])
      setTile(
        place,
        cellIn(place, later, isSideways ? 0 : along, isSideways ? along : 0),
        doorOf(room),
      );
  }
  return place;
}

/** The cross through the middle of a room stays clear, so every door can be reached. */
function furnish(
  place: Place,
  room: number,
  tiles: string,
  breeds: readonly Breed[],
  rng: Rng,
): void {
  for (const [x, y] of [
    [2, 2],
    [6, 2],
    [2, 6],
    [6, 6],
  ] as const)
    if (rng.chance(0.6))
      setTile(place, cellIn(place, room, x, y), tiles.charAt(rng.int(0, tiles.length - 1)));
  const posts = rng.shuffled(POSTS.map(({ x, y }) => cellIn(place, room, x, y)));
  breeds.forEach((breed, index) =>
    place.foes.push(foeOf(breed, middleOf(place, at(posts, index)), rng.int(0, 60))),
  );
}

function breedsFor(level: number, zone: number, rng: Rng): Breed[] {
  const peril = perilOf(level);
  const home = (['jelly', 'crab', 'puffer', 'bat', 'golem'] as const).slice(
    0,
    1 + zone + Math.floor(peril / 2),
  );
  const outer = outerBreedsOn(level);
  const known = [...home, ...outer, ...outer.slice(-1)];
  return range(Math.min(5, 1 + Math.floor((zone + peril) / 3) + rng.int(0, 1))).map(() =>
    rng.pick(known),
  );
}

/** Lays a hazard on the bare ground of a room, wherever `covers` holds of the way from its middle. */
function strew(
  place: Place,
  room: number,
  tile: string,
  covers: (x: number, y: number) => boolean,
): void {
  for (const step of range(ROOM * ROOM)) {
    const [x, y] = [step % ROOM, Math.floor(step / ROOM)];
    const cell = cellIn(place, room, x, y);
    if (place.tiles[cell] === '.' && covers(Math.abs(x - MIDDLE), Math.abs(y - MIDDLE)))
      setTile(place, cell, tile);
  }
}

function islandFor(level: number, rng: Rng): Place {
  const grid = {
    columns: 4 + Number(level > 2) + Number(level > 6),
    rows: 3 + Number(level > 1) + Number(level > 4),
  };
  const rooms = growRooms(grid, TEMPLES + 1, rng);
  const zoneAt = (index: number): number => rooms.find((room) => room.index === index)?.zone ?? 0;
  const place = carve(grid, rooms, '~', ({ zone, parent }) =>
    zone === zoneAt(parent) ? '.' : OBSTACLES.charAt(zone - 1),
  );
  const prizes = rng.shuffled<Prize>([
    'heart',
    'heart',
    'blade',
    'sandals',
    'heart',
    'pearls',
    'pearls',
    ...charmsOn(level),
  ]);
  rooms.forEach(({ index, zone }, order) => {
    const isLast = rooms[order + 1]?.zone !== zone;
    const middle = cellIn(place, index, MIDDLE, MIDDLE);
    furnish(
      place,
      index,
      '##b',
      order === 0 ? [] : isLast && zone === TEMPLES ? ['guardian'] : breedsFor(level, zone, rng),
      rng,
    );
    if (hasHazard(level, 'quicksand') && order % 3 === 2 && !isLast)
      strew(place, index, 's', (x, y) => x + y < 3);
    if (isLast) setTile(place, middle, zone < TEMPLES ? 'T' : '*');
    if (isLast && zone < TEMPLES) place.doors.push(middle);
    if (isLast || order % 2 === 0) return;
    // A chest in the corner, behind what she may have to come back for.
    const fence = OBSTACLES.charAt(Math.min(TEMPLES - 1, rng.int(Math.max(0, zone - 1), zone + 1)));
    for (const [x, y] of [
      [2, 1],
      [1, 2],
      [2, 2],
    ] as const)
      setTile(place, cellIn(place, index, x, y), fence);
    place.chests.push({
      cell: cellIn(place, index, 1, 1),
      prize: prizes[place.chests.length] ?? 'pearls',
      isOpen: false,
    });
  });
  return place;
}

function templeFor(level: number, temple: number, rng: Rng): Place {
  const grid = { columns: 2 + Number(level + temple > 2) + Number(level > 6), rows: 2 };
  const rooms = growRooms(grid, 1, rng);
  const [lair, hall] = [at(rooms, rooms.length - 1), at(rooms, rooms.length - 2)];
  const place = carve(grid, rooms, '#', (room) => (room === lair ? 'L' : '.'));
  const way = cellIn(place, at(rooms, 0).index, MIDDLE, ROOM - 2);
  for (const { index } of rooms.slice(1, -2)) {
    furnish(place, index, '#xx', breedsFor(level, temple + 1, rng), rng);
    if (hasHazard(level, 'spikes') && index % 2 === 0)
      strew(place, index, 'k', (x, y) => Math.max(x, y) === 2);
  }
  furnish(place, lair.index, '.', ['guardian'], rng);
  const stones = rng
    .shuffled([
      [2, 2],
      [6, 2],
      [2, 6],
      [6, 6],
      [4, 2],
      [4, 6],
    ] as const)
    .slice(0, Math.min(6, 3 + temple + Math.floor(perilOf(level) / 5)));
  place.trial = trialOf(level, temple);
  if (place.trial === 'ambush')
    furnish(place, hall.index, '.', breedsFor(level, 2 * TEMPLES, rng), rng);
  if (place.trial === 'lamps')
    place.owed = rng.shuffled([true, true, true, rng.chance(0.5), false]);
  const laid = place.trial === 'lamps' ? LAMP_RING : place.trial === 'ambush' ? [] : stones;
  place.chimes = laid.map(([x, y]) => cellIn(place, hall.index, x, y));
  for (const cell of place.chimes) setTile(place, cell, 'p');
  place.chests.push({
    cell: cellIn(place, hall.index, MIDDLE, MIDDLE),
    prize: 'key',
    isOpen: false,
  });
  setTile(place, way, 'T');
  place.doors.push(way);
  return place;
}

export function chartPlaces(level: number, rng: Rng): Place[] {
  const places = [
    islandFor(level, rng),
    ...range(TEMPLES).map((temple) => templeFor(level, temple, rng)),
  ];
  places.forEach((place, index) => {
    place.guise = guiseOf(level, index);
    for (const foe of place.foes.filter(({ breed }) => breed === 'guardian'))
      foe.health = guardianHealth(level, index);
  });
  return places;
}

export function guardianHealth(level: number, place: number): number {
  return 6 + 2 * perilOf(level) + 3 * (place === 0 ? TEMPLES + 1 : place);
}
