/** What the animals do in one step. */
import { minBy, TICKS_PER_SECOND, type World } from '@playloft/engine/rules';
import { ANIMALS, type Attack, type Blast } from './animals';
import { CELLS, LANES } from './days';
import type { Cue, Guard, Place, Raider, Shot, State } from './state';

const SHOT_CELLS = 0.09;
const OUT_OF_HEDGE = CELLS - 0.6;
const SHIELDED_SHARE = 0.35;
export const LAY_STEPS = 14 * TICKS_PER_SECOND;

export const placeOf = ({ lane, along }: Place): Place => ({ lane, along });
export const isBuried = ({ kind, hasTrick }: Raider): boolean => kind === 'mole' && hasTrick;

function canHit(raider: Raider, { reachesAir }: Attack): boolean {
  return (
    raider.health > 0 &&
    raider.along < OUT_OF_HEDGE &&
    !isBuried(raider) &&
    (raider.kind !== 'crow' || !!reachesAir)
  );
}

function strike(
  { steps }: State,
  raider: Raider,
  { how, damage, chills, push = 0, pierces }: Attack,
): void {
  raider.health -=
    damage * (raider.kind === 'fox' && how === 'shot' && !pierces ? SHIELDED_SHARE : 1);
  raider.struckAt = steps;
  if (chills) raider.chilledUntil = steps + 3 * TICKS_PER_SECOND;
  if (raider.kind !== 'bear') raider.along += push;
}

function attack(state: State, guard: Guard, way: Attack, { cue }: World<Cue>): void {
  const { how, range = CELLS, spread = 0 } = way;
  const inReach = state.raiders.filter((raider) => {
    const ahead = raider.along - guard.along;
    const isNear =
      Math.abs(raider.lane - guard.lane) <= spread &&
      ahead <= range &&
      ahead > (how === 'aura' ? -range : -0.2);
    return canHit(raider, way) && (isNear || how === 'seek');
  });
  const first = minBy(inReach, ({ along }) => along);
  guard.readyAt = state.steps + (first ? Math.round(way.every * TICKS_PER_SECOND) : 6);
  if (!first) return;
  guard.actedAt = state.steps;
  const isThrown = how === 'shot' || how === 'lob';
  const marks = isThrown ? [] : how === 'aura' || way.pierces ? inReach : [first];
  cue({ kind: 'attack', animal: guard.kind, at: placeOf(guard), marks: marks.map(placeOf) });
  for (const raider of marks) strike(state, raider, way);
  if (!isThrown) return;
  for (
    let lane = Math.max(0, guard.lane - spread);
    lane <= Math.min(LANES - 1, guard.lane + spread);
    lane += 1
  ) {
    state.shots.push({
      lane,
      along: guard.along,
      start: guard.along,
      from: guard.kind,
      passed: [],
    });
  }
}

function blast(
  state: State,
  guard: Guard,
  { damage, lanes, cells, armed, stun = 0 }: Blast,
  { cue }: World<Cue>,
): void {
  const caught = state.raiders.filter(
    (raider) =>
      Math.abs(raider.lane - guard.lane) <= lanes && Math.abs(raider.along - guard.along) <= cells,
  );
  if (armed && !caught.some((raider) => raider.kind !== 'crow' && raider.along - guard.along < 0.6))
    return;
  for (const raider of caught)
    Object.assign(raider, {
      health: raider.health - damage,
      struckAt: state.steps,
      stunnedUntil: state.steps + stun * TICKS_PER_SECOND,
    });
  state.guards = state.guards.filter((other) => other !== guard);
  cue({ kind: 'blast', animal: guard.kind, at: placeOf(guard) });
}

export function runGuard(state: State, guard: Guard, world: World<Cue>): void {
  const { steps } = state;
  if (steps < guard.readyAt || steps < guard.walksUntil) return;
  const animal = ANIMALS[guard.kind];
  if (animal.attack) attack(state, guard, animal.attack, world);
  if (animal.blast) blast(state, guard, animal.blast, world);
  if (animal.lays) {
    Object.assign(guard, { readyAt: steps + LAY_STEPS, actedAt: steps });
    state.eggs += animal.lays;
    world.cue({ kind: 'eggs', at: placeOf(guard), eggs: animal.lays });
  }
  if (!animal.heals) return;
  guard.readyAt = steps + TICKS_PER_SECOND;
  for (const other of state.guards) {
    const isBeside =
      Math.abs(other.lane - guard.lane) <= 1 && Math.abs(other.along - guard.along) <= 1;
    if (isBeside) other.health = Math.min(ANIMALS[other.kind].health, other.health + animal.heals);
  }
}

/** False once it is spent. */
export function flyShot(state: State, shot: Shot): boolean {
  const way = ANIMALS[shot.from].attack;
  if (!way) return false;
  shot.along += SHOT_CELLS;
  const raider = state.raiders.find(
    (one) =>
      one.lane === shot.lane &&
      Math.abs(one.along - shot.along) < 0.3 &&
      canHit(one, way) &&
      !shot.passed.includes(one.id),
  );
  if (raider) {
    strike(state, raider, way);
    shot.passed.push(raider.id);
  }
  return (
    (!raider || !!way.pierces) && shot.along < Math.min(CELLS, shot.start + (way.range ?? CELLS))
  );
}
