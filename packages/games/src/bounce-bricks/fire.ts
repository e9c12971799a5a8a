/** The imps: how they arrive, step down and are put out. */
import {
  cellsAround,
  range,
  type Rng,
  SIDES,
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
  standpipe: { from: 23, news: t('A standpipe wets all above and below it') },
  glutton: { from: 27, news: t('A glutton grows with every step') },
  prowler: { from: 30, news: t('A prowler steps aside after every spray') },
  stoker: { from: 33, news: t('A stoker heats the imps beside it') },
};
const TURNS_A_CHIEF = 12;
const GLUTTONY = 1.15;
const STOKING = 1.1;
const FEWEST_IMPS = 3;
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
  const odd = (['stoker', 'prowler', 'glutton', 'pan', 'boiler'] as const)
    .filter((kind) => has(kind, 0.3))
    .slice(0, FEWEST_IMPS);
  const breeds: Breed[] =
    turn % TURNS_A_CHIEF === 0
      ? ['chief', 'imp']
      : [...odd, ...range(rng.int(FEWEST_IMPS, 5) - odd.length).map((): Breed => 'imp')];
  const fittings = (['standpipe', 'fan', 'sprinkler'] as const).filter((kind) => has(kind, 0.2));
  const things = [fixture('bucket'), ...breeds.map(imp), ...fittings.map(fixture)];
  return rng.shuffled(range(GRID.columns).map((column) => things[column] ?? null));
}

/** Each takes a free cell beside it, if there is one. */
function prowl(cells: State['cells'], rng: Rng): void {
  for (const prowler of cells.filter((thing) => thing?.kind === 'prowler')) {
    const cell = cells.indexOf(prowler);
    const free = cellsAround(GRID, cell, SIDES).filter(
      (next) => Math.abs(next - cell) === 1 && !cells[next],
    );
    if (free.length === 0) continue;
    cells[cell] = null;
    cells[rng.pick(free)] = prowler;
  }
}

function stoke(cells: State['cells']): void {
  cells.forEach((thing, cell) => {
    if (thing?.kind !== 'stoker') return;
    const neighbours = cellsAround(GRID, cell, SIDES).map((next) => cells[next]);
    for (const imp of neighbours.filter(isImp)) imp.heat = Math.ceil(imp.heat * STOKING);
  });
}

/** True when an imp has come to the street. */
export function stepDown(state: State, rng: Rng): boolean {
  state.turn += 1;
  const kept = state.cells
    .slice(0, -GRID.columns)
    .map((thing) => (thing && !isImp(thing) && thing.isUsed ? null : thing));
  for (const thing of kept)
    if (thing?.kind === 'glutton') thing.heat = Math.ceil(thing.heat * GLUTTONY);
  prowl(kept, rng);
  stoke(kept);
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
