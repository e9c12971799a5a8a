/** Takes the swap that does most for the goals at once. It cannot see what will fall. */
import { at, maxBy, sum } from '@playloft/engine/rules';
import { chainFrom } from './blasts';
import {
  areNeighbours,
  canSwap,
  isCombination,
  matchesIn,
  PLACES,
  type Power,
  rowOf,
  swap,
  SWAPS,
} from './board';
import type { Move, State } from './rules';

const POWER_WORTH: Record<Power, number> = { row: 7, column: 7, bomb: 8, prism: 16 };
const COMBINATION_WORTH = 25;

function worthOf(state: State, { from, to }: Move): number {
  const cells = state.cells.map((cell) => ({ ...cell }));
  const [one, other] = [at(cells, from).gem, at(cells, to).gem];
  if (one && other && isCombination(one, other)) return COMBINATION_WORTH;
  swap(cells, from, to);
  const matches = matchesIn(cells);
  const struck = new Set(matches.flatMap((match) => match.cells));
  chainFrom(cells, struck);
  const worthAt = (place: number): number => {
    const { gem, frost } = at(cells, place);
    const crates = PLACES.filter(
      (near) => at(cells, near).crate > 0 && areNeighbours(place, near),
    ).length;
    return (
      0.3 +
      0.05 * rowOf(place) +
      (gem && state.wanted[gem.color] ? 1.5 : 0) +
      (frost > 0 ? 4 : 0) +
      3 * crates
    );
  };
  return (
    sum([...struck].map(worthAt)) +
    sum(matches.map(({ power }) => (power ? POWER_WORTH[power] : 0)))
  );
}

export function bot(state: State): Move | undefined {
  if (state.cascade) return undefined;
  const cells = state.cells.map((cell) => ({ ...cell }));
  return maxBy(
    SWAPS.filter(({ from, to }) => canSwap(cells, from, to)),
    (wanted) => worthOf(state, wanted),
  );
}
