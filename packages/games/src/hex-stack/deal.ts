/** Every table is played through before it is offered, so that none is a dead end from the start. */
import { at, clone, range, type Rng, vec } from '@playloft/engine/rules';
import type { Stack, Table } from './state';
import { adviceFor, goalOf, LEVELS_A_LID, SPOTS, stackFor, stir } from './table';

const HAND = 3;
const HANDS_DEALT = 40;

/** Puts a stack down, and fills an empty hand. The pile goes round if she outlasts it. */
export function put(table: Table, stack: number, plate: number): void {
  table.plates[plate] = table.hand[stack] ?? [];
  table.hand[stack] = null;
  table.placed += 1;
  if (table.hand.every((held) => held === null)) table.hand = handAt(table.pile, table.placed);
}

function handAt(pile: readonly Stack[], placed: number): Stack[] {
  return range(HAND).map((place) => [...at(pile, (placed + place) % pile.length)]);
}

/** Whether following each hint feeds everyone. */
export function isWinnable(dealt: Table): boolean {
  const table = clone(dealt);
  while (table.served < goalOf(table.level)) {
    const advice = adviceFor(table);
    if (!advice) return false;
    put(table, advice.stack, advice.plate);
    while (stir(table.plates, advice.plate));
    table.served += advice.serves;
  }
  return true;
}

function anyTable(level: number, rng: Rng): Table {
  const rim = range(SPOTS.length).filter((plate) => vec.length(at(SPOTS, plate)) > 1.5);
  const lidded = rng.shuffled(rim).slice(0, Math.floor(level / LEVELS_A_LID));
  const pile = range(HAND * HANDS_DEALT).map(() => stackFor(level, rng));
  return {
    level,
    plates: SPOTS.map(() => []),
    lids: SPOTS.map((_, plate) => 25 * (lidded.indexOf(plate) + 1)),
    pile,
    hand: handAt(pile, 0),
    served: 0,
    placed: 0,
  };
}

export function dealTable(level: number, rng: Rng): Table {
  for (;;) {
    const table = anyTable(level, rng);
    if (isWinnable(table)) return table;
  }
}
