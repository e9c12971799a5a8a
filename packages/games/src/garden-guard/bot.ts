/** Grows its flock of layers while it can, and answers the lane that is most outmatched. */
import { type Bot, maxBy, minBy, range, sum } from '@playloft/engine/rules';
import { type AnimalId, ANIMALS } from './animals';
import { CELLS, LANES } from './days';
import { guardAt, isRested, type Move, plotOf } from './rules';
import type { Raider, State } from './state';

const THINK_STEPS = 40;
const LAYERS = 7;

function powerOf(kind: AnimalId): number {
  const { attack } = ANIMALS[kind];
  return attack
    ? (attack.damage / attack.every) *
        (attack.chills || attack.pierces || attack.spread ? 1.7 : 1) *
        (attack.range ? 0.5 : 1)
    : 0;
}

/** The health that would be left of a lane's raiders when the first reaches its guards. */
function shortfall({ raiders, guards }: State, lane: number): number {
  const coming = raiders.filter((raider) => raider.lane === lane);
  const own = guards.filter((guard) => guard.lane === lane);
  const isOpenToAir =
    coming.some(({ kind }) => kind === 'crow') &&
    !own.some(({ kind }) => ANIMALS[kind].attack?.reachesAir);
  return (
    sum(coming.map(({ health }) => health)) -
    13 * sum(own.map(({ kind }) => powerOf(kind))) +
    (isOpenToAir ? 2000 : 0)
  );
}

function freePlot(
  state: State,
  lanes: readonly number[],
  rows: readonly number[],
): number | undefined {
  return rows
    .flatMap((along) => lanes.map((lane) => plotOf({ lane, along })))
    .find((plot) => !guardAt(state, plot));
}

function callTo(
  state: State,
  kind: AnimalId | undefined,
  to: number | undefined,
): Move | undefined {
  return kind && to !== undefined && ANIMALS[kind].price <= state.eggs && isRested(state, kind)
    ? { call: kind, to }
    : undefined;
}

function reinforce(state: State, lane: number, first: Raider | undefined): Move | undefined {
  const { team, guards, raiders, eggs } = state;
  const own = guards.filter((guard) => guard.lane === lane);
  const needsAir =
    raiders.some((raider) => raider.lane === lane && raider.kind === 'crow') &&
    !own.some(({ kind }) => ANIMALS[kind].attack?.reachesAir);
  const fit = team.filter(
    (kind) =>
      powerOf(kind) > 0 &&
      (!needsAir || ANIMALS[kind].attack?.reachesAir) &&
      ANIMALS[kind].price <= eggs &&
      isRested(state, kind),
  );
  const kind = maxBy(
    fit,
    (one) => powerOf(one) / (own.some((guard) => guard.kind === one) ? 1.6 : 1),
  );
  const rows = (kind && ANIMALS[kind].attack?.range ? [4, 3] : [1, 2, 3, 4, 0]).filter(
    (along) => along < (first?.along ?? CELLS),
  );
  const to = freePlot(state, [lane], rows);
  const idle = guards.find(
    (guard) =>
      powerOf(guard.kind) > 0 &&
      state.steps > guard.walksUntil &&
      (!needsAir || ANIMALS[guard.kind].attack?.reachesAir) &&
      !raiders.some((raider) => raider.lane === guard.lane),
  );
  const weakest = minBy(
    own.filter((guard) => powerOf(guard.kind) > 0),
    (guard) => powerOf(guard.kind),
  );
  const isWorthRoom =
    kind && weakest && (needsAir || (eggs > 400 && powerOf(kind) > 1.3 * powerOf(weakest.kind)));
  if (to === undefined && isWorthRoom) return { dismiss: plotOf(weakest) };
  if (first && idle && to !== undefined && state.wave < 8) return { from: plotOf(idle), to };
  return callTo(state, kind, to);
}

function choose(state: State, thinkSteps: number): Move | undefined {
  const { team, guards, raiders } = state;
  if (!state.hasBegun) return { do: 'begin' };
  if (state.steps % thinkSteps > 0) return undefined;
  const lane = maxBy(range(LANES), (one) => shortfall(state, one)) ?? 0;
  const lack = shortfall(state, lane);
  const first = minBy(
    raiders.filter((raider) => raider.lane === lane),
    ({ along }) => along,
  );
  const layer = maxBy(
    team.filter((kind) => ANIMALS[kind].lays),
    (kind) => Number(isRested(state, kind)),
  );
  const wantsLayer = layer && guards.filter(({ kind }) => ANIMALS[kind].lays).length < LAYERS;
  const hatch = wantsLayer
    ? callTo(state, layer, freePlot(state, range(LANES), [0, 1]))
    : undefined;
  if (!first || lack <= 0)
    return (
      hatch ?? (wantsLayer && state.eggs < 200 ? undefined : reinforce(state, lane, undefined))
    );
  const front = [Math.round(first.along), Math.floor(first.along - 0.6)].filter(
    (along) => along >= 0 && along < CELLS,
  );
  const bomb =
    lack > 450
      ? team.find((kind) => ANIMALS[kind].blast && !ANIMALS[kind].blast?.armed)
      : undefined;
  const wall =
    first.along < 6 && first.kind !== 'crow'
      ? team.find((kind) => ANIMALS[kind].health > 600)
      : undefined;
  return (
    callTo(state, bomb, freePlot(state, [lane], front)) ??
    reinforce(state, lane, first) ??
    callTo(
      state,
      wall,
      freePlot(
        state,
        [lane],
        [5, 4, 3].filter((along) => along < first.along),
      ),
    )
  );
}

export const bot: Bot<State, Move> = (state) => choose(state, THINK_STEPS);
/** A person takes a few seconds over each order. */
export const shortSighted: Bot<State, Move> = (state) => choose(state, 4 * THINK_STEPS);
