/** One step of everything in the jar, from the bottom up. Its walls are as stone. */
import { at, type Rng, SIDES } from '@playloft/engine/rules';
import {
  AIR,
  BEETLE,
  CLOUD,
  EMBER,
  FIRE,
  FISH,
  FLOWER,
  GLASS,
  ICE,
  LAVA,
  OIL,
  POPCORN,
  REACTIONS_OF,
  SEED,
  SHOOT,
  SIDE,
  SNOW,
  STEAM,
  STEM,
  STONE,
  WATER,
  WEIGHT_OF,
  WOOD,
} from './matter';

interface Sweep {
  cells: number[];
  /** The cells that something has moved into in this step. */
  moved: Uint8Array;
  rng: Rng;
  made(matter: number): void;
}

function beside(cell: number, across: number, down: number): number {
  const x = (cell % SIDE) + across;
  return x < 0 || x >= SIDE ? -1 : cell + across + down * SIDE;
}

const matterAt = ({ cells }: Sweep, cell: number): number =>
  cell < 0 || cell >= cells.length ? STONE : (cells[cell] ?? STONE);

function swap(sweep: Sweep, from: number, to: number): true {
  const matter = matterAt(sweep, from);
  sweep.cells[from] = matterAt(sweep, to);
  sweep.cells[to] = matter;
  sweep.moved[to] = 1;
  return true;
}

function sinks(sweep: Sweep, from: number, to: number): boolean {
  const below = WEIGHT_OF[matterAt(sweep, to)] ?? 0;
  return (
    below > 0 &&
    below < (WEIGHT_OF[matterAt(sweep, from)] ?? 0) &&
    matterAt(sweep, to) !== FISH &&
    swap(sweep, from, to)
  );
}

function enters(sweep: Sweep, from: number, to: number, medium = AIR): boolean {
  return matterAt(sweep, to) === medium && swap(sweep, from, to);
}

function reacts(sweep: Sweep, cell: number, matter: number): boolean {
  const reactions = at(REACTIONS_OF, matter);
  if (reactions.length === 0) return false;
  const [across, down] = sweep.rng.pick(SIDES);
  const neighbour = beside(cell, across, down);
  const reaction = reactions.find(([, other]) => other === matterAt(sweep, neighbour));
  if (!reaction || !sweep.rng.chance(reaction[2])) return false;
  const [, , , into, leaving] = reaction;
  sweep.cells[cell] = into;
  if (leaving !== undefined) sweep.cells[neighbour] = leaving;
  if (into === POPCORN)
    enters(sweep, cell, beside(cell, sweep.rng.int(-5, 5), -sweep.rng.int(4, 14)));
  sweep.made(into);
  return true;
}

function grow(sweep: Sweep, cell: number, way: number): void {
  const { cells, rng } = sweep;
  const above = beside(cell, rng.chance(0.25) ? way : 0, -1);
  const isFree = [AIR, WATER, SEED].includes(matterAt(sweep, above));
  const blooms = matterAt(sweep, above) === AIR && rng.chance(0.1);
  cells[cell] = blooms ? FLOWER : STEM;
  if (blooms) sweep.made(FLOWER);
  else if (isFree) [cells[above], sweep.moved[above]] = [SHOOT, 1];
}

function shed(sweep: Sweep, cell: number, matter: number): void {
  if (matterAt(sweep, cell) === AIR) sweep.cells[cell] = matter;
}

/** A liquid runs sideways for a few cells at once, so that it soon lies level. */
function spread(sweep: Sweep, cell: number, way: number, reach: number): void {
  let place = cell;
  for (let step = 0; step < reach && sinks(sweep, place, beside(place, way, 0)); step += 1)
    place += way;
}

function move(sweep: Sweep, cell: number, matter: number): unknown {
  const { cells, rng } = sweep;
  const way = rng.chance(0.5) ? 1 : -1;
  if (matter === SHOOT) return rng.chance(0.25) && grow(sweep, cell, way);
  if (matter === CLOUD) return rng.chance(0.003) && shed(sweep, cell + SIDE, WATER);
  if (matter === EMBER)
    return rng.chance(0.025)
      ? (cells[cell] = FIRE)
      : rng.chance(0.3) && shed(sweep, cell - SIDE, FIRE);
  if (matter === FIRE || matter === STEAM) {
    if (rng.chance(matter === FIRE ? 0.11 : 0.012))
      return (cells[cell] = matter === STEAM && rng.chance(0.3) ? WATER : AIR);
    return (
      rng.chance(0.7) &&
      (enters(sweep, cell, beside(cell, rng.chance(0.5) ? way : 0, -1)) ||
        enters(sweep, cell, beside(cell, way, 0)))
    );
  }
  if (matter === SNOW)
    return (
      rng.chance(0.4) &&
      (sinks(sweep, cell, beside(cell, way, 1)) || sinks(sweep, cell, cell + SIDE))
    );
  if (sinks(sweep, cell, cell + SIDE)) return true;
  if (matter === FISH)
    return rng.chance(0.3) && enters(sweep, cell, beside(cell, way, rng.int(-1, 1)), WATER);
  if (matter === BEETLE)
    return (
      rng.chance(0.25) &&
      (enters(sweep, cell, beside(cell, way, 0)) || enters(sweep, cell, beside(cell, way, -1)))
    );
  if (sinks(sweep, cell, beside(cell, way, 1))) return true;
  if (matter === WATER || matter === OIL) return spread(sweep, cell, way, 4);
  return matter === LAVA && rng.chance(0.3) && spread(sweep, cell, way, 1);
}

const STILL = new Set([WOOD, ICE, STEM, FLOWER]);

export function flow(cells: number[], rng: Rng, made: (matter: number) => void): void {
  const sweep = { cells, rng, made, moved: new Uint8Array(cells.length) };
  for (let row = SIDE - 1; row >= 0; row -= 1) {
    const isRightward = rng.chance(0.5);
    for (let step = 0; step < SIDE; step += 1) {
      const cell = row * SIDE + (isRightward ? step : SIDE - 1 - step);
      const matter = cells[cell] ?? AIR;
      if (matter === AIR || matter === STONE || matter === GLASS || sweep.moved[cell]) continue;
      if (!reacts(sweep, cell, matter) && !STILL.has(matter)) move(sweep, cell, matter);
    }
  }
}
