/** Area scoring: a side has its living stones, and the empty points that only they border. */
import { at, flood, type Rng, sum } from '@playloft/engine/rules';
import { EMPTY, Goban, latticeOf } from './goban';
import { outlookOf } from './playouts';

/** White's due for playing second. Its half makes a draw impossible. */
export const KOMI = 7.5;
const GAMES = 120;
/** How surely a chain must be lost to be marked. Stones that share their life come out near 0. */
const SURELY = 0.45;

export function deadStones(stones: readonly number[], side: number, rng: Rng): number[] {
  const goban = new Goban(stones);
  const { owners } = outlookOf(stones, side, GAMES, rng);
  return goban.lattice.points.filter((point) => {
    if (stones[point] === EMPTY) return false;
    const chain = goban.chainAt(point);
    return (
      ((stones[point] === 0 ? -1 : 1) * sum(chain.map((stone) => at(owners, stone)))) /
        chain.length >
      SURELY
    );
  });
}

/** By point: its side, or EMPTY if it is nobody's. */
export function areasOf(stones: readonly number[], dead: readonly number[]): number[] {
  const { beside } = latticeOf(stones);
  const living = stones.map((held, point) => (dead.includes(point) ? EMPTY : held));
  const areas = [...living];
  const seen = new Set<number>();
  living.forEach((held, start) => {
    if (held !== EMPTY || seen.has(start)) return;
    const region = flood(start, (point) =>
      at(beside, point).filter((next) => living[next] === EMPTY),
    );
    const borders = new Set(
      region.flatMap((point) => at(beside, point).map((next) => at(living, next))),
    );
    const owner = borders.has(0) === borders.has(1) ? EMPTY : Number(borders.has(1));
    for (const point of region) {
      areas[point] = owner;
      seen.add(point);
    }
  });
  return areas;
}

export function totalsOf(stones: readonly number[], dead: readonly number[]): number[] {
  const areas = areasOf(stones, dead);
  return [0, 1].map((side) => areas.filter((owner) => owner === side).length + side * KOMI);
}
