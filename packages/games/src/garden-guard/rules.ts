/** Farm animals hold five lanes against raiders. Any of them can be walked to another cell. */
import {
  type MoveOf,
  moves,
  range,
  type Rules,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import { ANIMAL_IDS, type AnimalId, ANIMALS, knownOn } from './animals';
import { CELLS, LANES, planDay, RAIDERS } from './days';
import { flyShot, LAY_STEPS, placeOf, runGuard } from './guards';
import { runRaider, sendWave } from './raiders';
import { type Cue, type Guard, type Options, type Place, type State, teamSize } from './state';

const plot = moves.int(0, LANES * CELLS - 1);
const move = moves.union([
  moves.fields({ toggle: moves.oneOf(ANIMAL_IDS) }),
  moves.fields({ call: moves.oneOf(ANIMAL_IDS), to: plot }),
  moves.fields({ from: plot, to: plot }),
  moves.fields({ dismiss: plot }),
  moves.fields({ do: moves.oneOf(['begin', 'speed']) }),
]);
export type Move = MoveOf<typeof move>;

const BASKET_STEPS = 7 * TICKS_PER_SECOND;

export const placeOfPlot = (index: number): Place => ({
  lane: index % LANES,
  along: Math.floor(index / LANES),
});
export const plotOf = ({ lane, along }: Place): number => along * LANES + lane;
export const guardAt = ({ guards }: State, index: number): Guard | undefined =>
  guards.find((guard) => plotOf(guard) === index);
export const isRested = ({ restsUntil, steps }: State, kind: AnimalId): boolean =>
  steps >= (restsUntil[kind] ?? 0);
export const refundOf = ({ kind, health }: Guard): number =>
  5 * Math.floor((ANIMALS[kind].price * health) / ANIMALS[kind].health / 10);

function toggle(state: State, kind: AnimalId): boolean {
  if (state.team.includes(kind)) state.team = state.team.filter((other) => other !== kind);
  else if (state.team.length < teamSize(state) && knownOn(state.level).includes(kind))
    state.team.push(kind);
  else return false;
  return true;
}

function call(state: State, kind: AnimalId, to: number, { cue }: World<Cue>): boolean {
  const { price, rest, health, blast, lays } = ANIMALS[kind];
  if (
    !state.team.includes(kind) ||
    price > state.eggs ||
    !isRested(state, kind) ||
    guardAt(state, to)
  )
    return false;
  state.eggs -= price;
  state.restsUntil[kind] = state.steps + rest * TICKS_PER_SECOND;
  state.lastId += 1;
  const wait = lays ? LAY_STEPS / 2 : (blast?.armed ?? 0.5) * TICKS_PER_SECOND;
  state.guards.push({
    ...placeOfPlot(to),
    id: state.lastId,
    kind,
    health,
    readyAt: state.steps + wait,
    actedAt: -99,
    bittenAt: -99,
    walksUntil: 0,
  });
  cue({ kind: 'called', animal: kind, at: placeOfPlot(to) });
  return true;
}

function walk(state: State, from: number, to: number, { cue }: World<Cue>): boolean {
  const guard = guardAt(state, from);
  if (!guard || guardAt(state, to) || state.steps < guard.walksUntil) return false;
  Object.assign(guard, placeOfPlot(to), {
    walksUntil: state.steps + (state.farmer === 'bo' ? 1 : 3) * TICKS_PER_SECOND,
  });
  cue({ kind: 'walked', animal: guard.kind, at: placeOf(guard) });
  return true;
}

function dismiss(state: State, index: number, { cue }: World<Cue>): boolean {
  const guard = guardAt(state, index);
  if (!guard) return false;
  state.guards = state.guards.filter((other) => other !== guard);
  state.eggs += refundOf(guard);
  cue({ kind: 'eggs', at: placeOf(guard), eggs: refundOf(guard) });
  return true;
}

const isSafe = ({ wave, waves, raiders }: State): boolean =>
  wave === waves.length && raiders.length === 0;

function step(state: State, world: World<Cue>): void {
  state.steps += 1;
  if (state.steps % BASKET_STEPS === 0) state.eggs += 25;
  for (const guard of state.guards) {
    if (state.farmer === 'vet')
      guard.health = Math.min(ANIMALS[guard.kind].health, guard.health + 0.1);
    runGuard(state, guard, world);
  }
  state.shots = state.shots.filter((shot) => flyShot(state, shot));
  for (const raider of state.raiders) runRaider(state, raider, world);
  for (const raider of state.raiders.filter(({ health }) => health <= 0)) {
    state.score += 10 * RAIDERS[raider.kind].cost;
    world.cue({ kind: 'routed', raider: raider.kind, at: placeOf(raider) });
  }
  state.raiders = state.raiders.filter(({ health }) => health > 0);
  sendWave(state, world);
  if (isSafe(state)) state.score += 200 * state.rakes.filter(Boolean).length;
}

/** The staples and the newest. She may change it before she begins. */
function firstTeam(level: number, size: number): AnimalId[] {
  const known = knownOn(level);
  const staples = (['hen', 'duck', 'sheep', 'owl', 'pig', 'rooster', 'llama'] as const).filter(
    (kind) => known.includes(kind),
  );
  return [...new Set([...staples.slice(0, size - 1), ...known.slice(-1), ...staples])].slice(
    0,
    size,
  );
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    ...options,
    level,
    team: firstTeam(level, teamSize(options)),
    hasBegun: false,
    restsUntil: {},
    guards: [],
    raiders: [],
    shots: [],
    rakes: range(LANES).map(() => true),
    waves: planDay(rng, level),
    wave: 0,
    nextWave: 14 * TICKS_PER_SECOND,
    eggs: options.farmer === 'granny' ? 175 : 125,
    isOverrun: false,
    isFast: false,
    lastId: 0,
    steps: 0,
    score: 0,
  }),
  play(state, played, world) {
    if (!state.hasBegun) {
      if ('toggle' in played) return toggle(state, played.toggle);
      return (state.hasBegun = 'do' in played && played.do === 'begin' && state.team.length > 0);
    }
    if ('call' in played) return call(state, played.call, played.to, world);
    if ('from' in played) return walk(state, played.from, played.to, world);
    if ('dismiss' in played) return dismiss(state, played.dismiss, world);
    if ('toggle' in played || played.do === 'begin') return false;
    state.isFast = !state.isFast;
    return true;
  },
  tick(state, world) {
    step(state, world);
    if (state.isFast && !isSafe(state) && !state.isOverrun) step(state, world);
  },
  status(state) {
    const { score, isOverrun, hasBegun } = state;
    if (isOverrun) return { phase: 'lost', score };
    if (isSafe(state)) return { phase: 'won', score };
    return { phase: hasBegun ? 'running' : 'waiting', score };
  },
};
