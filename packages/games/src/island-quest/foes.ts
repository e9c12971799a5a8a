/** Every foe rests, shows that it is about to attack, and then does. */
import { range, TAU, vec, type Vec, type World } from '@playloft/engine/rules';
import { fitted } from './ground';
import type { Breed, Cue, Foe, Place, State } from './state';

export const WARNING_TICKS = 30;
const SIGHT = 4.6;
const LEASH = 5;

/** `round` is the ticks from one attack to the next, and `lunge` how fast it then goes. */
export const BREEDS: Record<
  Breed,
  { health: number; round: number; lunge: number; radius: number }
> = {
  jelly: { health: 1, round: 95, lunge: 0.09, radius: 0.35 },
  crab: { health: 2, round: 105, lunge: 0.17, radius: 0.38 },
  puffer: { health: 2, round: 140, lunge: 0, radius: 0.38 },
  bat: { health: 1, round: 70, lunge: 0.14, radius: 0.3 },
  golem: { health: 5, round: 120, lunge: 0.13, radius: 0.45 },
  guardian: { health: 1, round: 125, lunge: 0.22, radius: 0.8 },
};

export function foeOf(breed: Breed, home: Vec, ticks: number): Foe {
  return {
    breed,
    ...home,
    home,
    velocity: { x: 0, y: 0 },
    health: BREEDS[breed].health,
    ticks,
    hurtTicks: 0,
  };
}

export function isWarning({ breed, ticks }: Foe): boolean {
  return ticks % BREEDS[breed].round >= BREEDS[breed].round - WARNING_TICKS;
}

function attack(state: State, foe: Foe, { cue }: World<Cue>): void {
  const aim = vec.normalize(vec.subtract(state.at, foe));
  const isVolley = foe.breed === 'guardian' && (foe.ticks / BREEDS.guardian.round) % 2 === 0;
  const count = isVolley
    ? 5 + state.tools + Math.floor(state.level / 3)
    : Number(foe.breed === 'puffer');
  for (const shot of range(count))
    state.shots.push({
      x: foe.x,
      y: foe.y,
      velocity: vec.scale(vec.rotate(aim, (shot * TAU) / count), 0.06 + 0.003 * state.level),
    });
  if (count > 0) return cue({ kind: 'spat' });
  const way =
    vec.distance(foe, foe.home) > LEASH ? vec.normalize(vec.subtract(foe.home, foe)) : aim;
  foe.velocity = vec.scale(way, BREEDS[foe.breed].lunge);
}

export function moveFoe(state: State, place: Place, foe: Foe, world: World<Cue>): void {
  foe.hurtTicks = Math.max(0, foe.hurtTicks - 1);
  if (vec.distance(foe, state.at) < SIGHT || isWarning(foe)) {
    foe.ticks += 1;
    if (foe.ticks % BREEDS[foe.breed].round === 0) attack(state, foe, world);
  }
  if (vec.length(foe.velocity) < 0.003) return;
  Object.assign(foe, fitted(place, vec.add(foe, foe.velocity), 0));
  foe.velocity = vec.scale(foe.velocity, 0.93);
}
