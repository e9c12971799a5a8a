/** Every table is played through before it is offered, so that none is a dead end from the start. */
import { at, clone, range, type Rng, vec } from '@playloft/engine/rules';
import { graded } from '../kits/puzzles/grading';
import type { Stack, Table } from './state';
import {
  adviceFor,
  emptyPlates,
  FIRST_LEVEL,
  goalOf,
  landed,
  LEVELS_A_LID,
  SPOTS,
  stackFor,
  stir,
} from './table';

const HAND = 3;
const PANS = 3;
const HANDS_DEALT = 40;
const TABLES_WEIGHED = 2;

/** Puts a stack down, and fills an empty hand. The pile goes round if she outlasts it. */
export function put(table: Table, stack: number, plate: number): void {
  table.plates[plate] = landed(table, table.hand[stack] ?? [], plate);
  table.hand[stack] = null;
  table.placed += 1;
  if (table.hand.every((held) => held === null)) table.hand = handAt(table.pile, table.placed);
}

function handAt(pile: readonly Stack[], placed: number): Stack[] {
  return range(HAND).map((place) => [...at(pile, (placed + place) % pile.length)]);
}

/** The most plates that are full or lidded at once while the hints feed everyone. Nothing if they fail. */
export function platesNeeded(dealt: Table): number | undefined {
  const table = clone(dealt);
  let most = 0;
  while (table.served < goalOf(table.level)) {
    const advice = adviceFor(table);
    if (!advice) return undefined;
    put(table, advice.stack, advice.plate);
    while (stir(table.plates, advice.plate, table.gilded));
    table.served += advice.serves;
    most = Math.max(most, SPOTS.length - emptyPlates(table).length);
  }
  return most;
}

function anyTable(level: number, rng: Rng): Table {
  const rim = range(SPOTS.length).filter((plate) => vec.length(at(SPOTS, plate)) > 1.5);
  const lidded = rng.shuffled(rim).slice(0, Math.floor(level / LEVELS_A_LID));
  const spare = rng.shuffled(range(SPOTS.length).filter((plate) => !lidded.includes(plate)));
  const pile = range(HAND * HANDS_DEALT).map(() => stackFor(level, rng));
  return {
    level,
    plates: SPOTS.map(() => []),
    lids: SPOTS.map((_, plate) => 25 * (lidded.indexOf(plate) + 1)),
    pans: level < FIRST_LEVEL.pan ? [] : spare.slice(0, PANS),
    gilded: level < FIRST_LEVEL.gilded ? [] : spare.slice(-1),
    pile,
    hand: handAt(pile, 0),
    served: 0,
    placed: 0,
  };
}

function winnableTable(level: number, rng: Rng): { table: Table; plates: number } {
  for (;;) {
    const table = anyTable(level, rng);
    const plates = platesNeeded(table);
    if (plates !== undefined) return { table, plates };
  }
}

export function dealTable(level: number, rng: Rng): Table {
  return graded({
    make: () => winnableTable(level, rng),
    gradeOf: ({ plates }) => plates,
    wanted: 3 + level / 2,
    tries: TABLES_WEIGHED,
  }).table;
}
