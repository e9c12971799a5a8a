/** Every foe rests, shows that it is about to attack, and then does. */
import { at, maxBy, range, SIDES, TAU, vec, type Vec, type World } from '@playloft/engine/rules';
import { fitted, tileAt } from './ground';
import type { Breed, Cue, Foe, Guise, Place, State } from './state';
import { perilOf } from './voyage';

export const WARNING_TICKS = 30;
const SIGHT = 4.6;
const LEASH = 5;
const MOST_BROOD = 4;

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
  urchin: { health: 3, round: 130, lunge: 0, radius: 0.36 },
  hermit: { health: 2, round: 130, lunge: 0.15, radius: 0.42 },
  wisp: { health: 2, round: 120, lunge: 0, radius: 0.3 },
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

/** A hermit is out of its shell only for a while after each lunge. */
export function isShelled({ breed, ticks }: Foe): boolean {
  return breed === 'hermit' && ticks % BREEDS.hermit.round > 70;
}

type Attack = 'lunge' | 'spit' | 'cross' | 'volley' | 'fan' | 'brood' | 'blink';

/** Each goes through its attacks in turn. */
const ATTACKS: Partial<Record<Breed, readonly Attack[]>> = {
  puffer: ['spit'],
  urchin: ['cross'],
  wisp: ['spit', 'blink'],
};
const GUARDIANS: Record<Guise, readonly Attack[]> = {
  octopus: ['volley', 'lunge'],
  crab: ['cross', 'lunge', 'lunge', 'lunge'],
  jelly: ['volley', 'brood', 'lunge'],
  angler: ['blink', 'fan', 'lunge', 'fan'],
  kraken: ['volley', 'lunge', 'fan', 'brood', 'blink', 'lunge'],
};

/** The turns from her aim at which its shots leave. */
function spreadOf({ tools, level }: State, attack: Attack): number[] {
  if (attack === 'fan') return [-0.6, -0.3, 0, 0.3, 0.6];
  const counts: Partial<Record<Attack, number>> = {
    spit: 1,
    cross: 4,
    volley: 5 + tools + Math.floor(perilOf(level) / 3),
  };
  const count = counts[attack] ?? 0;
  return range(count).map((shot) => (shot * TAU) / count);
}

function attack(state: State, place: Place, foe: Foe, { cue }: World<Cue>): void {
  const turns =
    foe.breed === 'guardian' ? GUARDIANS[place.guise] : (ATTACKS[foe.breed] ?? ['lunge' as const]);
  const next = at(turns, (foe.ticks / BREEDS[foe.breed].round) % turns.length);
  const aim = vec.normalize(vec.subtract(state.at, foe));
  const speed = 0.06 + 0.003 * perilOf(state.level);
  for (const turn of spreadOf(state, next))
    state.shots.push({ x: foe.x, y: foe.y, velocity: vec.scale(vec.rotate(aim, turn), speed) });
  if (next === 'blink') blink(state, place, foe);
  if (
    next === 'brood' &&
    place.foes.filter((other) => vec.distance(other, foe) < SIGHT).length < MOST_BROOD
  )
    place.foes.push(foeOf('jelly', { x: foe.x, y: foe.y }, 30));
  if (next !== 'lunge') return cue({ kind: 'spat' });
  const way =
    vec.distance(foe, foe.home) > LEASH ? vec.normalize(vec.subtract(foe.home, foe)) : aim;
  foe.velocity = vec.scale(way, BREEDS[foe.breed].lunge);
}

/** To the open ground near its home that is furthest from her. */
function blink(state: State, place: Place, foe: Foe): void {
  const spots = SIDES.map(([x, y]) => vec.add(foe.home, { x: 2 * x, y: 2 * y }));
  const open = spots.filter((spot) => tileAt(place, spot) === '.');
  Object.assign(
    foe,
    maxBy(open, (spot) => vec.distance(spot, state.at)),
  );
}

export function moveFoe(state: State, place: Place, foe: Foe, world: World<Cue>): void {
  foe.hurtTicks = Math.max(0, foe.hurtTicks - 1);
  if (vec.distance(foe, state.at) < SIGHT || isWarning(foe)) {
    foe.ticks += 1;
    if (foe.ticks % BREEDS[foe.breed].round === 0) attack(state, place, foe, world);
  }
  if (vec.length(foe.velocity) < 0.003) return;
  Object.assign(foe, fitted(place, vec.add(foe, foe.velocity), 0));
  foe.velocity = vec.scale(foe.velocity, 0.93);
}
