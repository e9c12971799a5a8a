/** The beginner fires anywhere, the next hunts round her hits, and the champion counts every way a ship could lie. */
import {
  at,
  cellsAround,
  maxBy,
  type Opponent,
  range,
  type Rng,
  type Strength,
} from '@playloft/engine/rules';
import { CELLS, cellsOf, hullsOf, LENGTHS, randomFleet, SIZE } from './fleet';
import { isBattle, type Move, type Position, type Sea, shotsDue, type State } from './match';

const GRID = { columns: SIZE, rows: SIZE };
/** A way to lie counts this many times more for each wound that it explains. */
const A_WOUND = 30;
const FOLLOWS_UP = 0.6;

const BERTHS = LENGTHS.map((length) =>
  CELLS.flatMap((cell) =>
    [true, false].map((upright) => cellsOf({ cell, upright }, length)),
  ).filter((hull) => hull.length > 0),
);

/** The hits on ships that are still afloat. */
export function woundsIn({ fleet, hits, sunk }: Sea): number[] {
  const wrecks = hullsOf(fleet)
    .filter((_, ship) => sunk.includes(ship))
    .flat();
  return hits.filter((cell) => !wrecks.includes(cell));
}

function oddsIn(sea: Sea, planned: readonly number[]): number[] {
  const factors: number[] = CELLS.map(() => 1);
  for (const cell of sea.shots) factors[cell] = 0;
  for (const cell of woundsIn(sea)) factors[cell] = A_WOUND;
  // A shot of the same salvo is taken to have missed, which spreads them out.
  for (const cell of planned) factors[cell] = 0.2;
  const odds = CELLS.map(() => 0);
  for (const hull of BERTHS.filter((_, ship) => !sea.sunk.includes(ship)).flat()) {
    const weight = hull.reduce((product, cell) => product * at(factors, cell), 1);
    for (const cell of hull) odds[cell] = at(odds, cell) + weight;
  }
  return odds;
}

export function bestShot(
  sea: Sea,
  planned: readonly number[],
  strength: Strength,
  rng: Rng,
): number {
  const open = CELLS.filter((cell) => !sea.shots.includes(cell) && !planned.includes(cell));
  if (strength === 'hard') {
    const odds = oddsIn(sea, planned);
    return maxBy(open, (cell) => at(odds, cell) * rng.range(0.9, 1)) ?? 0;
  }
  const wounds = woundsIn(sea);
  const near = open.filter((cell) => cellsAround(GRID, cell).some((next) => wounds.includes(next)));
  return rng.pick(
    near.length > 0 && (strength === 'medium' || rng.chance(FOLLOWS_UP)) ? near : open,
  );
}

function volley(position: Position, strength: Strength, rng: Rng): number[] {
  const shots: number[] = [];
  for (const _ of range(shotsDue(position)))
    shots.push(bestShot(at(position.seas, 1 - position.side), shots, strength, rng));
  return shots;
}

export const opponent: Opponent<State, Move> = ({ position }, strength, rng) =>
  isBattle(position) ? { shots: volley(position, strength, rng) } : { fleet: randomFleet(rng) };
