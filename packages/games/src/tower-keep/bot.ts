/** Builds a list of towers in turn where each sees most of the channel, and then raises them evenly. */
import { at, type Bot, maxBy, minBy, type Rng, vec } from '@playloft/engine/rules';
import { beachOf, centreOfCell } from './beaches';
import { type Move, towerAt } from './rules';
import type { State } from './state';
import { BRANCH_RANK, powersOf, priceOf, TOP_RANK, type TowerKind } from './towers';

function bestPlot(state: State, kind: TowerKind, whim: () => number): number | undefined {
  const { plots, routes, isWet } = beachOf(state.level);
  const { range } = powersOf({ kind, rank: 1, branch: 0 });
  const seen =
    kind === 'stand' ? state.towers.map(({ cell }) => centreOfCell(cell)) : routes.flat();
  const worthOf = (plot: number): number =>
    seen.filter((spot) => vec.distance(spot, centreOfCell(plot)) <= range).length *
    (isWet(plot) ? 0.4 : 1) *
    whim();
  return maxBy(
    plots.filter((plot) => !towerAt(state, plot)),
    worthOf,
  );
}

function nextPurchase(
  state: State,
  kinds: readonly TowerKind[],
  whim: () => number,
): { move: Move; price: number } | undefined {
  const { towers, wave } = state;
  const { isWet } = beachOf(state.level);
  const humblest = minBy(
    towers.filter(({ rank }) => rank < TOP_RANK),
    ({ rank }) => rank,
  );
  if (humblest && towers.length >= Math.min(8, 3 + wave / 2)) {
    const { cell, kind, rank } = humblest;
    return {
      move: { cell, branch: rank === BRANCH_RANK - 1 ? cell % 2 : humblest.branch },
      price: priceOf(kind, rank + 1, isWet(cell)),
    };
  }
  const build = at(kinds, towers.length % kinds.length);
  const cell = bestPlot(state, build, whim);
  return cell === undefined
    ? undefined
    : { move: { cell, build }, price: priceOf(build, 0, isWet(cell)) };
}

/** `carelessness` is how far, as a share, it misjudges a plot. */
export function createBot(kinds: readonly TowerKind[], carelessness = 0): Bot<State, Move> {
  return (state: State, rng: Rng) => {
    const { isFighting, foes, steps, helperAt, level } = state;
    if (isFighting && steps % 60 > 0) return undefined;
    const isPressed = foes.some(
      ({ along, route }) => along > at(beachOf(level).routes, route).length - 7,
    );
    if (isPressed && steps >= helperAt) return { do: 'helper' };
    const purchase = nextPurchase(state, kinds, () => 1 - carelessness * rng.next());
    if (purchase && purchase.price <= state.shells) return purchase.move;
    return isFighting ? undefined : { do: 'wave' };
  };
}

const MIXED: readonly TowerKind[] = [
  'sling',
  'sling',
  'bucket',
  'jar',
  'kite',
  'cone',
  'jar',
  'kite',
];
export const bot = createBot(MIXED);
export const shortSighted = createBot(MIXED, 0.6);
