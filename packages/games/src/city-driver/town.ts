/** A town is a grid of cells. Those with two odd numbers are blocks, and the rest are street. */
import {
  at,
  clamp,
  createRng,
  once,
  PI,
  range,
  TICKS_PER_SECOND,
  vec,
  type Vec,
} from '@playloft/engine/rules';
import { ROADWORKS_FROM, SHIFTS } from './shifts';

export const CELL = 28;
export const CELLS = 11;
/** From a block's middle to its walls, and to its kerb. */
export const WALL = 16.5;
export const KERB = 19.5;
/** The quay lies this far beyond the middle of the outer streets. */
export const QUAY = 11;
export const SPAN = CELL * (CELLS - 1);
export const START = { x: 4 * CELL, y: 4 * CELL };
const LANE = CELL - 4.8;
const CORNER = 5;
const TRAFFIC_SPEED = 8;

export interface Town {
  houses: Vec[];
  parks: (Vec & { /** The way that its ramp throws her. */ yaw: number })[];
  /** Streets that are dug up. */
  works: Vec[];
  /** The middle of each open street, where fares wait. */
  stands: Vec[];
  /** Each car goes round one block, so no two ever meet. */
  traffic: (Vec & { lead: number })[];
}

export function cellOf({ x, y }: Vec): number {
  const index = (metres: number): number => clamp(Math.round(metres / CELL), 0, CELLS - 1);
  return index(y) * CELLS + index(x);
}

export function middleOf(cell: number): Vec {
  return { x: CELL * (cell % CELLS), y: CELL * Math.floor(cell / CELLS) };
}

export function isBlock(cell: number): boolean {
  return (cell % CELLS) % 2 === 1 && Math.floor(cell / CELLS) % 2 === 1;
}

function layTown(level: number): Town {
  const district = createRng(11 + Math.floor((level - 1) / 5));
  const rng = createRng(level);
  const cells = range(CELLS * CELLS);
  const blocks = district.shuffled(cells.filter(isBlock).map(middleOf));
  const parks = blocks
    .slice(0, 6)
    .map((block) => ({ ...block, yaw: (district.int(0, 3) * PI) / 2 }));
  const streets = rng.shuffled(cells.filter((cell) => cell % 2 === 1).map(middleOf));
  const works: Vec[] = [];
  // Works are kept far apart and off the quay, so that they never cut a street off.
  for (const street of streets.filter(({ x, y }) => Math.min(x, y) > 0 && Math.max(x, y) < SPAN)) {
    const isApart =
      vec.distance(street, START) > CELL &&
      works.every((other) => vec.distance(other, street) > 3 * CELL);
    if (isApart && level >= ROADWORKS_FROM && works.length < level / 3) works.push(street);
  }
  const carsABlock = 2 + Math.floor(level / 8);
  const traffic = blocks
    .filter((block) => works.every((site) => vec.distance(site, block) > CELL))
    .flatMap((block) =>
      range(carsABlock).map((car) => ({ ...block, lead: (car + rng.range(0, 0.6)) / carsABlock })),
    );
  return {
    houses: blocks.slice(6),
    parks,
    works,
    stands: streets.filter((street) => !works.includes(street)),
    traffic,
  };
}

const TOWNS = SHIFTS.map((_, index) => once(() => layTown(index + 1)));

export function townOf(level: number): Town {
  return at(TOWNS, level - 1)();
}

export function trafficAt(car: Town['traffic'][number], ticks: number): Vec & { yaw: number } {
  const straight = 2 * (LANE - CORNER);
  const quarter = straight + (PI * CORNER) / 2;
  const quarters = 4 * car.lead + (ticks * TRAFFIC_SPEED) / TICKS_PER_SECOND / quarter;
  const metres = (quarters % 1) * quarter;
  const turned = Math.max(0, metres - straight) / CORNER;
  const pivot = { x: Math.min(metres, straight) - straight / 2, y: CORNER - LANE };
  const side = ((Math.floor(quarters) % 4) * PI) / 2;
  return {
    ...vec.add(car, vec.rotate(vec.add(pivot, vec.fromAngle(turned - PI / 2, CORNER)), side)),
    yaw: side + turned,
  };
}
