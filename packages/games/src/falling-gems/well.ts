/** One side of a duel: its pair sinks and lands, the heap pops link by link, and geodes come down. */
import { at, range, type Rng, type World } from '@playloft/engine/rules';
import {
  CELLS,
  CHUTE,
  COLUMNS,
  dropGem,
  dropPair,
  EMPTY,
  fits,
  heightOf,
  type Pair,
  pop,
  poppingIn,
  ROWS,
  settle,
  SHELL,
} from './heap';
import { rivalAt } from './rivals';
import type { Cue, State, Well } from './state';

export const POP_TICKS = 26;
export const SETTLE_TICKS = 16;
/** From here on the roof crumbles. It sets chains off by luck, so they are worth half. */
export const OVERTIME_TICK = 6000;
/** A pair that has touched down can be slid for this long. */
const GRACE_ROWS = 0.6;
const MOST_PELTED = 12;
const SWEEP = { geodes: 6, points: 500 };
/** Geodes sent by each link of a chain. */
const LINK_GEODES = [1, 3, 5, 8, 12];

export function pairAt({ deck }: Pick<State, 'deck'>, dealt: number): Pair {
  return { gems: at(deck, dealt % deck.length), column: CHUTE, row: ROWS - 2.5, turn: 0 };
}

/** Whether the pair can slide and turn to a place. It may ride up a little to get there. */
export function canReach(
  { heap, pair }: Well,
  { column, turn }: Pick<Pair, 'column' | 'turn'>,
): boolean {
  const row = pair.row + GRACE_ROWS;
  const between = range(Math.abs(column - pair.column)).map(
    (step) => pair.column + step * Math.sign(column - pair.column),
  );
  return (
    between.every((passed) => heightOf(heap, passed) <= row) &&
    fits(heap, { ...pair, column, turn, row: row + Number(turn === 2) })
  );
}

function begin(well: Well, part: Well['part']): void {
  well.part = part;
  well.ticks = 0;
}

export function land(well: Well, side: number, { cue }: World<Cue>): void {
  well.falls = CELLS.map(() => 0);
  for (const { cell, from } of dropPair(well.heap, well.pair))
    well.falls[cell] = Math.max(0.01, from - Math.floor(cell / COLUMNS));
  Object.assign(well, { chain: 0, isPelted: false });
  begin(well, 'settling');
  cue({ kind: 'landed', side });
}

export function sink(well: Well, side: number, rows: number, world: World<Cue>): void {
  well.pair.row -= rows;
  if (
    !fits(well.heap, {
      ...well.pair,
      row: well.pair.row + GRACE_ROWS + Number(well.pair.turn === 2),
    })
  )
    land(well, side, world);
}

export function pelt(well: Well, count: number, geodeOf: () => number, rng: Rng): void {
  const columns = rng.shuffled(range(COLUMNS));
  well.falls = CELLS.map(() => 0);
  for (const index of range(count)) {
    const cell = dropGem(well.heap, at(columns, index % COLUMNS), geodeOf());
    if (cell !== undefined)
      well.falls[cell] = ROWS - Math.floor(cell / COLUMNS) + Math.floor(index / COLUMNS);
  }
}

function burst(state: State, side: number, { cue }: World<Cue>): void {
  const [well, other] = [at(state.wells, side), at(state.wells, 1 - side)];
  const gems = well.popping.map((cell) => ({ cell, gem: at(well.heap, cell) }));
  const cracked = pop(well.heap, well.popping);
  const isSwept = well.heap.every((gem) => gem === EMPTY);
  const knack = side === 0 && state.dragon === 'cinder' && well.chain > 1 ? 1 : 0;
  const power =
    at(LINK_GEODES, Math.min(well.chain, LINK_GEODES.length) - 1) +
    Math.floor(Math.max(0, gems.length - 4) / 2) +
    knack +
    (isSwept ? SWEEP.geodes : 0);
  const parried = Math.min(well.threat, power);
  const gemPoints = state.clock < OVERTIME_TICK ? 10 : 5;
  const points = gemPoints * gems.length * well.chain * well.chain + (isSwept ? SWEEP.points : 0);
  well.threat -= parried;
  other.threat += power - parried;
  well.falls = settle(well.heap);
  well.popping = [];
  begin(well, 'settling');
  if (side === 0) {
    state.points += points;
    state.bestChain = Math.max(state.bestChain, well.chain);
  }
  cue({
    kind: 'popped',
    side,
    chain: well.chain,
    gems,
    cracked,
    sent: power - parried,
    parried,
    points,
  });
  if (isSwept) cue({ kind: 'swept', side });
}

function afterSettling(state: State, side: number, { rng, cue }: World<Cue>): void {
  const well = at(state.wells, side);
  const { colors, isFlinty } = rivalAt(state.level);
  well.popping = poppingIn(well.heap);
  if (well.popping.length > 0) {
    well.chain += 1;
    return begin(well, 'popping');
  }
  if (well.threat > 0 && !well.isPelted) {
    const geodes = Math.min(
      well.threat,
      side === 0 && state.dragon === 'onyx' ? COLUMNS : MOST_PELTED,
    );
    const shells = (): number =>
      isFlinty && side === 0 && state.dragon !== 'opal' && rng.chance(0.5) ? 2 : 1;
    pelt(well, geodes, () => rng.int(1, colors) + SHELL * shells(), rng);
    well.threat -= geodes;
    well.isPelted = true;
    begin(well, 'settling');
    return cue({ kind: 'pelted', side, geodes });
  }
  if (heightOf(well.heap, CHUTE) >= ROWS - 1) {
    state.phase = side === 0 ? 'lost' : 'won';
    return;
  }
  well.dealt += 1;
  well.pair = pairAt(state, well.dealt);
  begin(well, 'aiming');
}

export function tickWell(state: State, side: number, rowsATick: number, world: World<Cue>): void {
  const well = at(state.wells, side);
  well.ticks += 1;
  if (well.part === 'aiming') sink(well, side, rowsATick, world);
  else if (well.part === 'popping' && well.ticks >= POP_TICKS) burst(state, side, world);
  else if (well.part === 'settling' && well.ticks >= SETTLE_TICKS)
    afterSettling(state, side, world);
}
