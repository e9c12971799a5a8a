/** The beginner only adds to sets, and overlooks some. The others take the table apart, the champion four steps deep. */
import { at, type Opponent, type Rng, type Strength } from '@playloft/engine/rules';
import type { Move, Position, State } from './match';
import { meldsIn } from './melds';
import { housed, type Spread } from './rearrange';
import { byNumber, isJoker } from './sets';

const SKILLS: Record<Strength, { steps: number; overlooks: number }> = {
  easy: { steps: 1, overlooks: 0.45 },
  medium: { steps: 2, overlooks: 0.3 },
  hard: { steps: 4, overlooks: 0 },
};
/** Once any rack is this short, jokers are no longer kept back. */
const ENDGAME_TILES = 4;

/** The move that turns the table into these rows. */
export function changedSets(table: readonly number[][], rows: readonly number[][]): number[][] {
  const before = new Set(table.map(String));
  return rows.filter((row) => !before.has(String(row)));
}

/** The table as it would leave it. */
export function bestTable(position: Position, strength: Strength, rng: Rng): number[][] {
  const { side, racks, table, toOpen, pool } = position;
  const { steps, overlooks } = SKILLS[strength];
  const melds = meldsIn(at(racks, side), at(toOpen, side));
  if (at(toOpen, side) > 0) return [...table, ...melds];
  const rack = at(racks, side).filter((tile) => !melds.flat().includes(tile));
  const isEndgame =
    pool.length === 0 || [rack, ...racks].some(({ length }) => length <= ENDGAME_TILES);
  const playable = rack.filter((tile) => isEndgame || !isJoker(tile));
  const noticed = playable.filter(() => !rng.chance(overlooks)).sort(byNumber);
  let spread: Spread = { table: [...table, ...melds], rack: noticed, loose: [] };
  for (let before = Infinity; spread.rack.length < before;) {
    before = spread.rack.length;
    for (const tile of noticed)
      if (spread.rack.includes(tile)) spread = housed(spread, tile, steps) ?? spread;
  }
  return spread.table;
}

export const opponent: Opponent<State, Move> = ({ position }, strength, rng) => {
  const sets = changedSets(position.table, bestTable(position, strength, rng));
  return sets.length > 0 ? { sets } : { draw: true };
};
