/** What her weapons throw, and what it does. They aim and fire by themselves. */
import { range, TAU, type Vec, vec, type World } from '@playloft/engine/rules';
import { BREEDS } from './foes';
import {
  type Cue,
  EVOLVED,
  type Flame,
  type Foe,
  rankOf,
  type State,
  type Weapon,
  WEAPONS,
} from './state';

/** At the first rank. `more` is how many are added at the third and fifth, and twice that on evolving. */
const MAKES: Record<
  Weapon,
  {
    every: number;
    count: number;
    more: number;
    radius: number;
    damage: number;
    life: number;
    pulse: number;
  }
> = {
  spark: { every: 42, count: 1, more: 1, radius: 9, damage: 11, life: 55, pulse: 0 },
  halo: { every: 30, count: 1, more: 0, radius: 62, damage: 5.5, life: 30, pulse: 30 },
  fireflies: { every: 180, count: 2, more: 1, radius: 14, damage: 6.5, life: 180, pulse: 9 },
  match: { every: 100, count: 1, more: 0.5, radius: 19, damage: 9, life: 80, pulse: 7 },
  drips: { every: 55, count: 1, more: 0, radius: 36, damage: 6, life: 220, pulse: 20 },
  bolt: { every: 95, count: 1, more: 1, radius: 30, damage: 24, life: 14, pulse: 14 },
  bell: { every: 150, count: 1, more: 0, radius: 120, damage: 14, life: 20, pulse: 20 },
  cracker: { every: 125, count: 1, more: 0.4, radius: 60, damage: 25, life: 46, pulse: 46 },
};

/** Within the narrowest stage, so that she sees what she hits. */
const RANGE = 205;
export const FUSE_TICKS = 30;

function nearestFirst({ foes, candle }: State): Foe[] {
  const near = foes.filter(
    ({ x, y }) => Math.abs(x - candle.x) < RANGE && Math.abs(y - candle.y) < RANGE,
  );
  return near
    .map((foe) => ({ foe, gap: vec.distance(foe, candle) }))
    .sort((one, other) => one.gap - other.gap || one.foe.id - other.foe.id)
    .map(({ foe }) => foe);
}

function cast(state: State, weapon: Weapon, rank: number, { rng, cue }: World<Cue>): void {
  const { candle } = state;
  const make = MAKES[weapon];
  const isEvolved = rank === EVOLVED;
  const isAimed = ['spark', 'match', 'bolt', 'cracker'].includes(weapon);
  const marks = isAimed ? nearestFirst(state) : [];
  if (isAimed && marks.length === 0) return;
  const count = Math.round(
    make.count +
      make.more *
        (Math.floor((rank - 1) / 2) + 2 * Number(isEvolved) + rankOf(state, 'twin') * 0.67),
  );
  const radius =
    make.radius *
    (1 + 0.07 * (rank - 1) + 0.3 * Number(isEvolved)) *
    (1 + 0.13 * rankOf(state, 'lens'));
  const damage =
    make.damage *
    (1 + (make.more > 0 ? 0.3 : 0.55) * (rank - 1)) *
    (isEvolved ? 1.7 : 1) *
    (1 + 0.18 * rankOf(state, 'oil')) *
    (state.hero === 'taper' ? 1.15 : 1);
  for (const shot of range(count)) {
    const mark =
      (weapon === 'bolt' || weapon === 'cracker'
        ? rng.pick(marks.slice(0, 14))
        : marks[shot % marks.length]) ?? candle;
    const way = vec.normalize(vec.subtract(mark, candle));
    const velocities: Partial<Record<Weapon, Vec>> = {
      spark: vec.scale(way, 7),
      match: vec.scale(vec.rotate(way, 0.9 * shot), 9),
      cracker: vec.scale(vec.subtract(mark, candle), 1 / FUSE_TICKS),
      fireflies: vec.fromAngle((shot * TAU) / count, 78 + radius),
    };
    const { x, y } = weapon === 'bolt' ? mark : candle;
    const pulse = weapon === 'spark' && isEvolved ? 6 : make.pulse;
    state.flames.push({
      weapon,
      x,
      y,
      velocity: velocities[weapon] ?? { x: 0, y: 0 },
      radius,
      damage,
      age: 0,
      life: make.life,
      pulse,
    });
  }
  cue({ kind: 'cast', weapon });
}

export function fireWeapons(state: State, world: World<Cue>): void {
  for (const weapon of WEAPONS) {
    const rank = rankOf(state, weapon);
    // These two are always about her, so haste would only lay one over another.
    const haste =
      weapon === 'halo' || weapon === 'fireflies' ? 1 : 1 - 0.11 * rankOf(state, 'bellows');
    if (rank > 0 && state.ticks % Math.round(MAKES[weapon].every * haste) === 1)
      cast(state, weapon, rank, world);
  }
}

/** True if it touched anything. */
export function scorch(
  { foes, ticks, candle }: State,
  { x, y }: Vec,
  radius: number,
  damage: number,
  shove: number,
  isSingle = false,
): boolean {
  for (const foe of foes) {
    const dx = foe.x - x;
    const dy = foe.y - y;
    const loose = radius + BREEDS.owl.radius;
    if (dx > loose || dx < -loose || dy > loose || dy < -loose) continue;
    const reach = radius + BREEDS[foe.kind].radius;
    if (dx * dx + dy * dy > reach * reach || foe.health <= 0) continue;
    foe.health -= damage;
    foe.struckAt = ticks;
    const push = foe.kind === 'owl' ? 0 : shove / (vec.distance(foe, candle) + 1);
    foe.x += (foe.x - candle.x) * push;
    foe.y += (foe.y - candle.y) * push;
    if (isSingle) return true;
  }
  return false;
}

function travel({ candle }: State, flame: Flame): void {
  const { weapon, age } = flame;
  if (weapon === 'fireflies') flame.velocity = vec.rotate(flame.velocity, TAU / 90);
  if (weapon === 'match')
    flame.velocity = vec.add(
      vec.scale(flame.velocity, 0.985),
      vec.scale(vec.normalize(vec.subtract(candle, flame)), 0.22),
    );
  if (weapon === 'cracker' && age >= FUSE_TICKS) return;
  const from = weapon === 'fireflies' || weapon === 'halo' || weapon === 'bell' ? candle : flame;
  flame.x = from.x + flame.velocity.x;
  flame.y = from.y + flame.velocity.y;
}

export function burn(state: State): void {
  state.flames = state.flames.filter((flame) => {
    const { weapon, pulse, age, radius, damage } = flame;
    travel(state, flame);
    flame.age += 1;
    if (pulse === 0)
      return !scorch(state, flame, radius, damage, 7, true) && flame.age < flame.life;
    const isDue = weapon === 'cracker' ? age === FUSE_TICKS : age % pulse === 0;
    if (isDue)
      scorch(state, flame, radius, damage, weapon === 'bell' ? 46 : weapon === 'drips' ? 0 : 5);
    return flame.age < flame.life;
  });
}
