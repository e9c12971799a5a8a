/** What grows on the tree, how it falls, and the wind and the crow that meet it on the way. */
import { approach, clamp, cos, PI, type Rng, sin, TAU, type Vec } from '@playloft/engine/rules';
import { type Day, type Fruit, isPestKind, ORCHARD, type Pest, SEASONS } from './days';

export const RIPEN_TICKS = 42;
const GRAVITY = 0.09;
const ICICLE_HASTE = 1.7;
const SPIDER_TICKS = 260;
const CHANCES = { pest: 0.24, golden: 0.05, clock: 0.04, wanted: 0.68 };
const GUST_TICKS = 620;
const FLUTTER = { speed: 1.9, ticks: 64 };
const WASP = { chase: 0.8, slowness: 0.7 };
const CROW = { lapTicks: 520, range: 480, height: -190 };

export interface Drop extends Vec {
  id: number;
  kind: Fruit | Pest | 'golden' | 'clock';
  age: number;
  speed: number;
}

export const isPest = ({ kind }: Drop): boolean => isPestKind(kind);

/** Gusts come from each side in turn, with a lull between. */
export function windAt({ wind }: Day, ticks: number): number {
  const swing = sin((TAU * ticks) / GUST_TICKS);
  return wind * swing * Math.abs(swing);
}

export function crowAt(ticks: number): Vec & { way: number } {
  const lap = ticks / CROW.lapTicks;
  const way = Math.floor(lap) % 2 === 0 ? 1 : -1;
  return { x: way * CROW.range * (2 * (lap % 1) - 1), y: CROW.height + 26 * sin(ticks / 30), way };
}

export function grow(id: number, day: Day, wanted: readonly Fruit[], rng: Rng): Drop {
  const chooseKind = (): Drop['kind'] => {
    if (day.pests.length > 0 && rng.chance(CHANCES.pest)) return rng.pick(day.pests);
    if (day.clocks && rng.chance(CHANCES.clock)) return 'clock';
    if (rng.chance(CHANCES.golden)) return 'golden';
    return rng.pick(rng.chance(CHANCES.wanted) ? wanted : SEASONS[day.season].fruits);
  };
  const x = rng.range(15 - ORCHARD.halfWidth, ORCHARD.halfWidth - 15);
  return { id, kind: chooseKind(), x, y: ORCHARD.branches + rng.range(-22, 12), age: 0, speed: 0 };
}

export function topSpeedOf({ kind }: Drop, { fallSpeed }: Day): number {
  if (kind === 'wasp') return WASP.slowness * fallSpeed;
  return kind === 'icicle' ? ICICLE_HASTE * fallSpeed : fallSpeed;
}

export function fall(drop: Drop, day: Day, wind: number, hedgehogX: number): void {
  drop.age += 1;
  if (drop.age < RIPEN_TICKS) return;
  if (drop.kind === 'spider') {
    // It lets itself down to the basket's height, and climbs back.
    drop.speed = 2.9 * cos((PI * (drop.age - RIPEN_TICKS)) / SPIDER_TICKS);
    drop.y = Math.min(ORCHARD.basket + 4, drop.y + drop.speed);
    return;
  }
  drop.speed = Math.min(topSpeedOf(drop, day), drop.speed + GRAVITY);
  drop.y += drop.speed;
  const sway = day.flutter ? FLUTTER.speed * cos((TAU * drop.age) / FLUTTER.ticks + drop.id) : 0;
  if (drop.kind === 'wasp') drop.x = approach(drop.x, hedgehogX, WASP.chase);
  else if (drop.kind !== 'icicle')
    drop.x = clamp(drop.x + wind + sway, -ORCHARD.halfWidth, ORCHARD.halfWidth);
}

export const hasClimbedAway = ({ kind, age }: Drop): boolean =>
  kind === 'spider' && age > RIPEN_TICKS + SPIDER_TICKS;
