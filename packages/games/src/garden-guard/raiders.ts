/** What the raiders do in one step. */
import { TICKS_PER_SECOND, type World } from '@playloft/engine/rules';
import { ANIMALS } from './animals';
import { CELLS, isRush, RAIDERS } from './days';
import { isBuried, placeOf } from './guards';
import type { Cue, Guard, Raider, State } from './state';

const WAVE_STEPS = 20 * TICKS_PER_SECOND;
const BREATHER_STEPS = 5 * TICKS_PER_SECOND;
/** A mole comes up here. */
const MOLEHILL = 3.7;
const VEGETABLES = -0.6;
const STOLEN_EGGS = 10;

function bite(
  state: State,
  raider: Raider,
  guard: Guard,
  vigour: number,
  { cue }: World<Cue>,
): void {
  guard.health -= (vigour * RAIDERS[raider.kind].bite) / TICKS_PER_SECOND;
  guard.bittenAt = state.steps;
  raider.health -= (ANIMALS[guard.kind].thorns ?? 0) / TICKS_PER_SECOND;
  if (
    raider.kind === 'raccoon' &&
    state.steps % TICKS_PER_SECOND === 0 &&
    state.eggs >= STOLEN_EGGS
  ) {
    state.eggs -= STOLEN_EGGS;
    cue({ kind: 'eggs', at: placeOf(raider), eggs: -STOLEN_EGGS });
  }
  if (guard.health > 0) return;
  state.guards = state.guards.filter((other) => other !== guard);
  cue({ kind: 'lost', animal: guard.kind, at: placeOf(guard) });
}

function breakIn(state: State, { lane }: Raider, { cue }: World<Cue>): void {
  if (!state.rakes[lane]) return void (state.isOverrun = true);
  state.rakes[lane] = false;
  for (const raider of state.raiders) if (raider.lane === lane) raider.health = 0;
  cue({ kind: 'rake', lane });
}

export function runRaider(state: State, raider: Raider, world: World<Cue>): void {
  if (raider.health <= 0 || state.steps < raider.stunnedUntil) return;
  const vigour = state.steps < raider.chilledUntil ? 0.55 : 1;
  const isAbove = raider.kind === 'crow' || isBuried(raider);
  const guard = isAbove
    ? undefined
    : state.guards.find(
        ({ lane, along }) =>
          lane === raider.lane && raider.along - along < 0.62 && raider.along > along - 0.1,
      );
  raider.isBiting = !!guard && !raider.hasTrick;
  if (guard && !raider.hasTrick) return bite(state, raider, guard, vigour, world);
  if (guard) Object.assign(raider, { along: guard.along - 0.3, hasTrick: false });
  if (isBuried(raider) && raider.along < MOLEHILL) raider.hasTrick = false;
  const isWinded = raider.kind === 'hare' && !raider.hasTrick;
  raider.along -= (vigour * RAIDERS[raider.kind].pace * (isWinded ? 0.6 : 1)) / TICKS_PER_SECOND;
  if (raider.along < VEGETABLES) breakIn(state, raider, world);
}

export function sendWave(state: State, { rng, cue }: World<Cue>): void {
  const arrivals = state.waves[state.wave];
  // After the first few waves, a field that is clear brings the next one sooner.
  if (state.raiders.length === 0 && state.wave > 3)
    state.nextWave = Math.min(state.nextWave, state.steps + BREATHER_STEPS);
  if (!arrivals || state.steps < state.nextWave) return;
  state.wave += 1;
  state.nextWave = state.steps + WAVE_STEPS;
  arrivals.forEach(({ kind, lane }, index) => {
    state.lastId += 1;
    const along = CELLS + rng.range(0, 0.4) + 0.12 * index;
    state.raiders.push({
      id: state.lastId,
      kind,
      lane,
      along,
      health: RAIDERS[kind].health,
      hasTrick: kind === 'hare' || kind === 'mole',
      chilledUntil: 0,
      stunnedUntil: 0,
      struckAt: -9,
      isBiting: false,
    });
  });
  cue({ kind: 'wave', isRush: isRush(state.wave, state.waves.length) });
}
