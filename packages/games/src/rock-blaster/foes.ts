/** How each foe arrives, moves and breaks. */
import {
  maxBy,
  PI,
  range,
  type Rng,
  sum,
  TAU,
  TICKS_PER_SECOND,
  type Vec,
  vec,
  type World,
} from '@playloft/engine/rules';
import { drift, FIELD, gapBetween, offsetTo, WELL } from './field';
import { levelAt } from './levels';
import type { Cue, Foe, Sort, State } from './state';

export const WARNING_TICKS = 80;
export const KINDS: Record<
  Sort,
  { radius: number; health: number; speed: number; points: number; kernels: number }
> = {
  rock: { radius: 17, health: 1, speed: 0.6, points: 20, kernels: 1 },
  iron: { radius: 17, health: 3, speed: 0.5, points: 40, kernels: 2 },
  comet: { radius: 19, health: 2, speed: 2.7, points: 150, kernels: 3 },
  mine: { radius: 18, health: 2, speed: 0.2, points: 80, kernels: 1 },
  saucer: { radius: 26, health: 3, speed: 1.1, points: 200, kernels: 3 },
  sniper: { radius: 23, health: 3, speed: 1.4, points: 300, kernels: 3 },
  mother: { radius: 58, health: 55, speed: 0.6, points: 2000, kernels: 12 },
  toaster: { radius: 27, health: 6, speed: 0.45, points: 400, kernels: 4 },
  whisk: { radius: 24, health: 4, speed: 0.8, points: 350, kernels: 4 },
};

const CLEARANCE = 210;
const FASTER_A_LEVEL = 0.035;
const MINE = { pull: 0.022, kept: 0.985 };
/** A toaster pops up a mine this often, a few times in all. */
const TOAST = { ticks: 260, slices: 4 };
export const WHIRL = { reach: 130, radiansATick: 0.05 };
const BOLT = { speed: 2.5, ticksLeft: 170 };
const VOLLEY_TICKS: Partial<Record<Sort, number>> = { saucer: 110, sniper: 120, mother: 130 };
const KERNEL_TICKS = 11 * TICKS_PER_SECOND;

export function radiusOf({ sort, size }: Foe): number {
  return KINDS[sort].radius * size;
}

function isStone(sort: Sort): boolean {
  return sort === 'rock' || sort === 'iron';
}

/** A whole stone ends as four small ones. */
export function kernelsIn(level: number): number {
  return sum(
    levelAt(level)
      .waves.flat()
      .map((sort) => KINDS[sort].kernels * (isStone(sort) ? 4 : 1)),
  );
}

function addFoe(
  state: State,
  sort: Sort,
  size: number,
  { x, y }: Vec,
  angle: number,
  age: number,
): void {
  const { speed, health } = KINDS[sort];
  const pace = isStone(sort) ? (1 + (3 - size) * 0.4) * (1 + FASTER_A_LEVEL * state.level) : 1;
  state.foes.push({
    id: (state.lastId += 1),
    sort,
    size,
    x,
    y,
    velocity: vec.fromAngle(angle, speed * pace),
    health,
    age,
  });
}

/** Each comes well away from the ship, and after a warning. */
export function summon(state: State, sort: Sort, rng: Rng, age = -WARNING_TICKS): void {
  const places = range(12).map(() => ({
    x: rng.range(60, FIELD.width - 60),
    y: rng.range(60, FIELD.height - 60),
  }));
  const gapOf = (place: Vec): number => gapBetween(place, state.ship);
  const isRoomy = (one: Vec): boolean =>
    state.foes.every((foe) => gapBetween(foe, one) > 2 * radiusOf(foe));
  const distant = places.filter((one) => gapOf(one) > CLEARANCE);
  const place = distant.find(isRoomy) ?? distant[0] ?? maxBy(places, gapOf) ?? WELL;
  addFoe(state, sort, isStone(sort) ? 3 : 1, place, rng.range(0, TAU), age);
}

function shoot(state: State, foe: Foe, world: World<Cue>): void {
  const aim = vec.angleOf(offsetTo(foe, state.ship));
  const ring = range(7).map((spoke) => aim + (spoke * TAU) / 7);
  const angles =
    foe.sort === 'mother' ? ring : [foe.sort === 'sniper' ? aim : aim + world.rng.range(-1, 1)];
  for (const angle of angles)
    state.bolts.push({
      x: foe.x,
      y: foe.y,
      velocity: vec.fromAngle(angle, BOLT.speed),
      ticksLeft: BOLT.ticksLeft,
    });
  world.cue({ kind: 'zapped' });
}

export function act(state: State, foe: Foe, world: World<Cue>): void {
  foe.age += 1;
  if (foe.age <= 0) return;
  drift(foe);
  if (foe.sort === 'mine') {
    const pull = vec.scale(vec.normalize(offsetTo(foe, state.ship)), MINE.pull);
    foe.velocity = vec.add(vec.scale(foe.velocity, MINE.kept), pull);
  }
  const isToasted = foe.age % TOAST.ticks === 0 && foe.age <= TOAST.slices * TOAST.ticks;
  if (foe.sort === 'toaster' && isToasted) addFoe(state, 'mine', 1, foe, -PI / 2, -WARNING_TICKS);
  if (foe.sort === 'whisk') {
    for (const shot of state.shots)
      if (gapBetween(shot, foe) < WHIRL.reach)
        shot.velocity = vec.rotate(shot.velocity, WHIRL.radiansATick);
  }
  const period = VOLLEY_TICKS[foe.sort];
  if (!period || foe.age % period !== 0) return;
  shoot(state, foe, world);
  foe.velocity = vec.rotate(foe.velocity, world.rng.range(-1, 1));
}

export function shatter(state: State, foe: Foe, world: World<Cue>, isTorched: boolean): void {
  const { sort, size, x, y } = foe;
  const points = KINDS[sort].points * (isTorched ? 3 : 1);
  state.foes = state.foes.filter((other) => other !== foe);
  state.score += points;
  world.cue({ kind: 'broke', at: { x, y }, sort, size, isTorched, points });
  if (size > 1) {
    // The halves fly off to either side of her, never at her.
    const away = vec.angleOf(offsetTo(state.ship, foe));
    for (const side of [-1, 1])
      addFoe(state, sort, size - 1, foe, away + side * world.rng.range(0.5, 1.5), 0);
    return;
  }
  for (const _ of range(KINDS[sort].kernels)) {
    state.kernels.push({
      x,
      y,
      velocity: vec.fromAngle(world.rng.range(0, TAU), world.rng.range(0.15, 0.5)),
      ticksLeft: KERNEL_TICKS,
    });
  }
}
