/** A pen is a few squares whose numbers make its total. */
import { at, cellsAround, range, type Rng, sum } from '@playloft/engine/rules';
import type { Reasoning } from '../kits/logic/solver';

export type Operation = '+' | '−' | '×' | '÷';

export interface Paddock {
  cells: number[];
  operation: Operation;
  total: number;
  /** Its sign shows no operation, so any that makes the total will do. */
  isSecret?: boolean;
}

/** Subtraction and division are for two numbers, the larger first. */
export function totalOf(operation: Operation, numbers: readonly number[]): number {
  if (operation === '+') return sum(numbers);
  if (operation === '×') return numbers.reduce((product, number) => product * number, 1);
  const [large, small] = [Math.max(...numbers), Math.min(...numbers)];
  return operation === '−' ? large - small : large / small;
}

export function signOf({ cells, operation, total, isSecret }: Paddock): string {
  return cells.length === 1 ? String(total) : `${total}${isSecret ? '?' : operation}`;
}

/** How often each operation is chosen. A sum or a difference can be made in more ways, and so tells less. */
const ODDS: Record<Reasoning, Record<Operation, number>> = {
  direct: { '+': 1, '−': 1, '×': 1, '÷': 3 },
  supposed: { '+': 4, '−': 5, '×': 1, '÷': 2 },
};

export function fence(
  size: number,
  numbers: readonly number[],
  operations: readonly Operation[],
  { largest, hardest }: { largest: number; hardest: Reasoning },
  rng: Rng,
): Paddock[] {
  const grid = { columns: size, rows: size };
  const free = new Set(range(numbers.length));
  return rng.shuffled([...free]).flatMap((first): Paddock[] => {
    if (!free.delete(first)) return [];
    const cells = [first];
    for (const _ of range(rng.weighted(range(largest - 1), (more) => 4 - more) + 1)) {
      const beside = cells
        .flatMap((cell) => cellsAround(grid, cell))
        .filter((cell) => free.has(cell));
      if (beside.length > 0) cells.push(rng.pick(beside));
      for (const cell of cells) free.delete(cell);
    }
    const held = cells.map((cell) => at(numbers, cell));
    const fitting = operations.filter(
      (one) =>
        one === '+' || one === '×' || (cells.length === 2 && Number.isInteger(totalOf(one, held))),
    );
    const operation = rng.weighted(fitting, (one) => ODDS[hardest][one]);
    return [
      {
        cells: cells.toSorted((one, other) => one - other),
        operation,
        total: totalOf(operation, held),
      },
    ];
  });
}
