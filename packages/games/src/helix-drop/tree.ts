/** The tree: floors of twelve slices round a trunk. Angles are in degrees. */
import { at, clamp, lerp, range, type Rng } from '@playloft/engine/rules';
import { type Feature, LEVELS } from './levels';

export type Slice = 'gap' | 'leaf' | 'thorn' | 'brittle' | 'snapper' | 'toadstool' | 'moonflower';

export interface Floor {
  slices: Slice[];
  /** Degrees a tick. */
  spin: number;
  /** No dive breaks it. */
  isStone: boolean;
  /** The slice at whose first edge a fence stands, and the one on which a chick waits. */
  fence?: number;
  chick?: number;
}

export const SLICES = 12;
export const SLICE_DEGREES = 360 / SLICES;
export const FLOOR_METRES = 3;
export const CHICKS = 3;
const SNAP_TICKS = 170;
const BITE_TICKS = 70;
const MOONFLOWER = { everyTicks: 160, furledTicks: 90, furlingTicks: 12 };

export const wrapped = (degrees: number): number => ((degrees % 360) + 360) % 360;
/** The shorter way round, from -180 to 180. */
export const turnBetween = (from: number, to: number): number => wrapped(to - from + 180) - 180;

export function middleOf(floor: Floor, slice: number, ticks: number): number {
  return wrapped((slice + 0.5) * SLICE_DEGREES + floor.spin * ticks);
}

export function sliceAt(floor: Floor, angle: number, ticks: number): number {
  return Math.floor(wrapped(angle - floor.spin * ticks) / SLICE_DEGREES) % SLICES;
}

export const isBiting = (ticks: number): boolean => ticks % SNAP_TICKS < BITE_TICKS;

/** From 0 while moonflowers are spread over their gap, to 1 while they are furled against the trunk. */
export function furlAt(ticks: number): number {
  const { everyTicks, furledTicks, furlingTicks } = MOONFLOWER;
  const fromMiddle = Math.abs((ticks % everyTicks) - everyTicks / 2);
  return clamp(0.5 + (furledTicks / 2 - fromMiddle) / furlingTicks, 0, 1);
}

export function isOpen(slice: Slice, ticks: number): boolean {
  return slice === 'gap' || (slice === 'moonflower' && furlAt(ticks) >= 0.5);
}

export function hurts(slice: Slice, ticks: number): boolean {
  return slice === 'thorn' || (slice === 'snapper' && isBiting(ticks));
}

function growFloor(rng: Rng, features: readonly Feature[], hardness: number, gap: number): Floor {
  const has = (feature: Feature, share: number): boolean =>
    features.includes(feature) && rng.chance(feature === features[0] ? 1.7 * share : share);
  const width = rng.chance(1 - 1.5 * hardness) ? 3 : 2;
  const slices = range(SLICES).map((): Slice => 'leaf');
  const put = (offset: number, slice: Slice): void =>
    void (slices[(gap + offset) % SLICES] = slice);
  const way = has('moonflower', 0.15) ? 'moonflower' : 'gap';
  for (const offset of range(width)) put(offset, way);
  const others = rng.shuffled(range(SLICES - width).map((offset) => offset + width));
  // Three slices are never harmful, so every floor has somewhere to stand.
  const perils = others.slice(3).slice(0, Math.round(lerp(2, 6, hardness)));
  for (const offset of perils) {
    if (has('snapper', 0.3)) put(offset, 'snapper');
    else if (has('thorn', 0.55 + 0.3 * hardness)) put(offset, 'thorn');
  }
  if (has('brittle', 0.3)) for (const offset of others.slice(1, 3)) put(offset, 'brittle');
  if (has('toadstool', 0.1)) put(at(others, 1), 'toadstool');
  const spin = has('turning', 0.28) ? rng.pick([-1, 1]) * lerp(0.4, 1, hardness) : 0;
  const floor = { slices, spin, isStone: has('stone', 0.25) };
  const isFenced = spin === 0 && has('fence', 0.3);
  return isFenced ? { ...floor, fence: (gap + rng.pick([0, width])) % SLICES } : floor;
}

export function growTree(rng: Rng, level: number): Floor[] {
  const { features } = at(LEVELS, level - 1);
  const hardness = (level - 1) / (LEVELS.length - 1);
  const count = Math.round(lerp(48, 165, Math.sqrt(hardness)));
  let gap = rng.int(2, 7);
  const floors = range(count).map((index) => {
    const floor = growFloor(rng, index < 2 ? [] : features, hardness, gap);
    // Gaps often lie near each other, which invites a long dive.
    gap = (gap + SLICES + (index > 0 && rng.chance(0.5) ? rng.int(-1, 1) : rng.int(3, 9))) % SLICES;
    return floor;
  });
  for (const chick of range(CHICKS)) {
    const floor = at(floors, Math.floor((count * (chick + rng.range(0.25, 0.8))) / CHICKS));
    floor.chick = rng.pick(range(SLICES).filter((slice) => floor.slices[slice] === 'leaf'));
    // A dive must not carry off a floor before its chick is found.
    floor.isStone = true;
  }
  return floors;
}
