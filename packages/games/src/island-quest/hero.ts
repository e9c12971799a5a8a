/** Walking, rolling, swinging, and being hurt. */
import { at, minBy, vec, type World } from '@playloft/engine/rules';
import { leanOf } from '../kits/cups/input';
import { BREEDS, isShelled } from './foes';
import { fitted, galeOf, spikesRiseIn, tileAt } from './ground';
import { cellOf, middleOf, setTile, TEMPLES } from './maps';
import type { Cue, Foe, Place, State } from './state';

export const SWING_TICKS = 20;
export const ROLL_TICKS = 38;
export const ROLLING_TICKS = 18;
export const SWORD = 1.25;
export const MOST_FAINTS = 5;

export function placeOf({ places, place }: State): Place {
  return at(places, place);
}

export function isRolling({ rollTicks }: State): boolean {
  return rollTicks > ROLL_TICKS - ROLLING_TICKS;
}

export function canClear({ tools }: State, tile: string): boolean {
  return (tile === 'b' && tools >= 1) || (tile === 'r' && tools >= TEMPLES);
}

export function walk(state: State): void {
  const lean = leanOf(state.input);
  const place = placeOf(state);
  if (vec.length(lean) > 0 && !isRolling(state)) state.facing = vec.normalize(lean);
  const pace =
    state.pace *
    ('ws'.includes(tileAt(place, state.at)) || state.swingTicks > SWING_TICKS / 2 ? 0.6 : 1);
  const stride = isRolling(state) ? vec.scale(state.facing, 0.13) : vec.scale(lean, pace);
  const { x, y } = vec.add(state.at, stride);
  state.at = fitted(place, { x: x + galeOf(state), y }, state.tools);
  for (const count of ['swingTicks', 'rollTicks', 'safeTicks'] as const)
    state[count] = Math.max(0, state[count] - 1);
}

/** She turns to the nearest foe in reach, so that a thumb need not be exact. It gives those beaten. */
export function swing(state: State, { cue }: World<Cue>): Foe[] {
  const place = placeOf(state);
  const near = place.foes.filter(
    (foe) => vec.distance(foe, state.at) < SWORD + BREEDS[foe.breed].radius,
  );
  const nearest = minBy(near, (foe) => vec.distance(foe, state.at));
  if (nearest && vec.distance(nearest, state.at) > 0)
    state.facing = vec.normalize(vec.subtract(nearest, state.at));
  state.swingTicks = SWING_TICKS;
  cue({ kind: 'swung' });
  const isInArc = (foe: Foe): boolean =>
    state.hasWhirl || vec.dot(vec.subtract(foe, state.at), state.facing) > -0.2;
  for (const foe of near.filter((one) => one.hurtTicks === 0 && isInArc(one))) {
    if (isShelled(foe)) {
      cue({ kind: 'glanced', at: { x: foe.x, y: foe.y } });
      continue;
    }
    const isHeavy = foe.breed === 'guardian' || foe.breed === 'golem';
    Object.assign(
      foe,
      { health: foe.health - state.blade, hurtTicks: isHeavy ? 26 : 12 },
      !isHeavy && { velocity: vec.scale(state.facing, 0.1) },
    );
    cue({ kind: foe.health > 0 ? 'struck' : 'beaten', at: { x: foe.x, y: foe.y } });
  }
  for (const turn of [-0.7, 0, 0.7]) {
    const spot = vec.add(state.at, vec.rotate(state.facing, turn));
    if (!canClear(state, tileAt(place, spot))) continue;
    setTile(place, cellOf(place, spot), '.');
    cue({ kind: 'cut', at: middleOf(place, cellOf(place, spot)) });
  }
  state.shots = state.shots.filter((shot) => vec.distance(shot, state.at) > SWORD);
  const beaten = place.foes.filter(({ health }) => health <= 0);
  place.foes = place.foes.filter(({ health }) => health > 0);
  return beaten;
}

export function suffer(state: State, { cue }: World<Cue>): void {
  const place = placeOf(state);
  const isTouched = place.foes.some(
    (foe) => foe.hurtTicks < 6 && vec.distance(foe, state.at) < BREEDS[foe.breed].radius + 0.2,
  );
  const isHit =
    isTouched ||
    state.shots.some((shot) => vec.distance(shot, state.at) < 0.35) ||
    tileAt(place, state.at) === 'x' ||
    (tileAt(place, state.at) === 'k' && spikesRiseIn(state.ticks) === 0);
  if (!isHit || state.safeTicks > 0 || isRolling(state)) return;
  Object.assign(state, { hearts: state.hearts - 1, safeTicks: 80 });
  cue({ kind: state.hearts > 0 ? 'hurt' : 'fainted' });
  if (state.hearts > 0) return;
  Object.assign(state, {
    at: { ...state.camp },
    hearts: state.mostHearts,
    faints: state.faints + 1,
    shots: [],
    safeTicks: 150,
  });
  if (state.faints === MOST_FAINTS) state.step = 'lost';
}
