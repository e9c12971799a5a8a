/** The imps: how they arrive, step down and are put out. */
import {
  cellsAround,
  range,
  type Rng,
  SIDES_AND_CORNERS,
  type World,
} from '@playloft/engine/rules';
import { t } from './messages';
import {
  type Breed,
  type Cue,
  type Fitting,
  type Fixture,
  GRID,
  type Imp,
  isImp,
  type State,
} from './state';

/** The turn on which each first appears. */
export const ARRIVALS = {
  sprinkler: { from: 5, news: t('A sprinkler wets its whole floor') },
  boiler: { from: 9, news: t('A boiler bursts over its neighbours') },
  fan: { from: 14, news: t('A fan blows drops upwards') },
  pan: { from: 19, news: t('A pan is proof against water from below') },
  glutton: { from: 27, news: t('A glutton grows with every step') },
};
const TURNS_A_CHIEF = 12;
const GLUTTONY = 1.15;
const BURST = 2;
const POINTS = { imp: 10, chief: 200 };

export function heatOf(turn: number): number {
  return Math.ceil(turn * (0.7 + turn / 34));
}

function newRow(state: State, rng: Rng): State['cells'] {
  const { turn } = state;
  const has = (kind: keyof typeof ARRIVALS, odds: number): boolean =>
    turn >= ARRIVALS[kind].from && rng.chance(turn === ARRIVALS[kind].from ? 1 : odds);
  const imp = (kind: Breed): Imp => ({
    id: state.nextId++,
    kind,
    heat: heatOf(turn) * (kind === 'chief' ? 4 : rng.chance(0.15) ? 2 : 1),
  });
  const fixture = (kind: Fitting): Fixture => ({ id: state.nextId++, kind, isUsed: false });
  const odd = (['boiler', 'pan', 'glutton'] as const).filter((kind) => has(kind, 0.35));
  const breeds: Breed[] =
    turn % TURNS_A_CHIEF === 0
      ? ['chief', 'imp']
      : [...odd, ...range(rng.int(3, 5) - odd.length).map((): Breed => 'imp')];
  const fittings = (['sprinkler', 'fan'] as const).filter((kind) => has(kind, 0.2));
  const things = [fixture('bucket'), ...breeds.map(imp), ...fittings.map(fixture)];
  return rng.shuffled(range(GRID.columns).map((column) => things[column] ?? null));
}

/** True when an imp has come to the street. */
export function stepDown(state: State, rng: Rng): boolean {
  state.turn += 1;
  const kept = state.cells
    .slice(0, -GRID.columns)
    .map((thing) => (thing && !isImp(thing) && thing.isUsed ? null : thing));
  for (const thing of kept)
    if (thing?.kind === 'glutton') thing.heat = Math.ceil(thing.heat * GLUTTONY);
  state.cells = [
    ...range(GRID.columns).map(() => null),
    ...newRow(state, rng),
    ...kept.slice(GRID.columns),
  ];
  return state.cells.slice(-GRID.columns).some(isImp);
}

export function wet(state: State, cell: number, amount: number, world: World<Cue>): void {
  const imp = state.cells[cell];
  if (!isImp(imp)) return;
  state.score += Math.min(imp.heat, amount);
  imp.heat -= amount;
  if (imp.heat > 0) return world.cue({ kind: 'splashed', cell });
  state.cells[cell] = null;
  state.doused += 1;
  state.score += imp.kind === 'chief' ? POINTS.chief : POINTS.imp * state.doused;
  world.cue({ kind: 'doused', cell, breed: imp.kind, count: state.doused });
  if (imp.kind !== 'boiler') return;
  const force = heatOf(state.turn) * (state.elephant === 'rosie' ? BURST : 1);
  for (const other of cellsAround(GRID, cell, SIDES_AND_CORNERS)) wet(state, other, force, world);
}
