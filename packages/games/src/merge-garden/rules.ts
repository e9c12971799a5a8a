import {
  at,
  cellsAround,
  type MoveOf,
  moves,
  range,
  type Rules,
  SIDES,
  type World,
} from '@playloft/engine/rules';
import {
  BENCH,
  CELLS,
  CHAINS,
  type Cue,
  EMPTY,
  FEATURES,
  type State,
  STYLES,
  TIERS,
  WEEDS,
} from './state';
import {
  canGrant,
  chainsOpen,
  costOfNext,
  isMergeable,
  petalsFor,
  tierOf,
  wishFor,
} from './things';

const cell = moves.int(0, CELLS - 1);
const move = moves.union([
  moves.fields({ take: moves.int(0, CHAINS - 1) }),
  moves.fields({ from: cell, to: cell }),
  moves.fields({ compost: cell }),
  moves.fields({ grant: moves.int(0, 2) }),
  /** The next feature, or one that stands already and is to change its style. */
  moves.fields({ feature: moves.int(0, FEATURES - 1), style: moves.int(0, STYLES - 1) }),
]);
export type Move = MoveOf<typeof move>;

/** From this tier up, a merge clears the weeds beside it. */
export const WEEDING_TIER = 3;

function take(state: State, chain: number, { rng, cue }: World<Cue>): boolean {
  const free = state.cells.lastIndexOf(EMPTY);
  if (chain >= chainsOpen(state) || free < 0) return false;
  const luck = state.restored.length / FEATURES;
  state.cells[free] = chain * TIERS + Number(rng.chance(luck)) + Number(rng.chance(luck / 2));
  cue({ kind: 'taken', chain, cell: free });
  return true;
}

/** What is made goes on to merge with a twin beside it, and each such step earns petals. */
function merge(state: State, from: number, to: number, cascade: number, world: World<Cue>): void {
  const { cells } = state;
  const made = at(cells, to) + 1;
  const beside = cellsAround(BENCH, to, SIDES);
  [cells[from], cells[to]] = [EMPTY, made];
  state.petals += cascade;
  world.cue({ kind: 'merged', cell: to, from, tier: tierOf(made), cascade });
  const weedy =
    tierOf(made) >= WEEDING_TIER ? beside.find((next) => cells[next] === WEEDS) : undefined;
  if (weedy !== undefined) {
    cells[weedy] = EMPTY;
    world.cue({ kind: 'weeded', cell: weedy });
  }
  const twin = isMergeable(made) ? beside.find((next) => cells[next] === made) : undefined;
  if (twin !== undefined) merge(state, twin, to, cascade + 1, world);
}

function shift(state: State, from: number, to: number, world: World<Cue>): boolean {
  const [held, target] = [at(state.cells, from), at(state.cells, to)];
  if (from === to || held < 0 || target === WEEDS) return false;
  if (held === target && isMergeable(held)) merge(state, from, to, 0, world);
  else [state.cells[from], state.cells[to]] = [target, held];
  world.cue({ kind: 'moved' });
  return true;
}

function grant(state: State, slot: number, { rng, cue }: World<Cue>): boolean {
  const wish = at(state.wishes, slot);
  if (!canGrant(state, wish)) return false;
  for (const thing of wish.things) state.cells[state.cells.indexOf(thing)] = EMPTY;
  state.petals += petalsFor(wish);
  state.granted += 1;
  state.wishes[slot] = wishFor(state, slot, rng);
  cue({ kind: 'granted', wish: slot, petals: petalsFor(wish) });
  return true;
}

function restore(state: State, feature: number, style: number, { cue }: World<Cue>): boolean {
  const isNew = feature === state.restored.length;
  if (feature > state.restored.length || (isNew && state.petals < costOfNext(state))) return false;
  if (isNew) state.petals -= costOfNext(state);
  state.restored[feature] = style;
  cue(isNew ? { kind: 'restored', count: state.restored.length } : { kind: 'restyled' });
  return true;
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,
  start: (rng) => ({
    cells: range(CELLS).map((index) =>
      index < 2 * BENCH.columns ? WEEDS : index === 20 || index === 21 ? 0 : EMPTY,
    ),
    wishes: range(3).map((slot) => wishFor({ restored: [] }, slot, rng)),
    petals: 4,
    restored: [],
    granted: 0,
  }),
  play(state, played, world) {
    if ('take' in played) return take(state, played.take, world);
    if ('from' in played) return shift(state, played.from, played.to, world);
    if ('grant' in played) return grant(state, played.grant, world);
    if ('feature' in played) return restore(state, played.feature, played.style, world);
    if (at(state.cells, played.compost) < 0) return false;
    state.cells[played.compost] = EMPTY;
    world.cue({ kind: 'composted', cell: played.compost });
    return true;
  },
  status: ({ restored }) => ({ phase: 'waiting', score: restored.length }),
};
