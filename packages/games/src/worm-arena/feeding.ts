/** What makes a worm grow: snacks, and for her the loop that gathers all within it. */
import { at, type Rng, vec, type Vec, type World } from '@playloft/engine/rules';
import { encloses } from '../kits/arcade/polygons';
import { THIMBLES_FROM } from './levels';
import { unravel } from './mishaps';
import { anywhere, isWithin, PINCUSHION_RADIUS, pincushionsOn, rounded } from './quilt';
import type { Cue, Snack, State, Worm } from './state';
import { girthOf, stitchNear } from './worm';

export const TINTS = 6;
export const BUTTONS = 170;
const MAGNET = { chance: 0.012, ticks: 480, reach: 70 };
const GROWTH: Record<Snack['kind'], number> = { button: 0.6, fluff: 1.1, magnet: 1, thimble: 1 };
/** A thimble lets her pass through everything for a while. */
const THIMBLE = { chance: 0.015, ticks: 300 };
const POINTS = { snack: 5, moth: 100 };
const MOTH_GROWTH = 4;
/** A loop takes at least this many stitches, and she rests between two. */
const LOOP = { leastStitches: 14, restTicks: 30 };
/** A rival gets less from a snack, or a dozen of them would leave her no chance. */
const RIVALS_SHARE = 0.4;

export function strewButton(state: State, rng: Rng): void {
  const spot = anywhere(rng);
  if (pincushionsOn(state.level).some((cushion) => isWithin(cushion, spot, PINCUSHION_RADIUS + 40)))
    return;
  const isThimble = state.level >= THIMBLES_FROM && rng.chance(THIMBLE.chance);
  state.snacks.push({
    ...spot,
    kind: isThimble ? 'thimble' : rng.chance(MAGNET.chance) ? 'magnet' : 'button',
    tint: rng.int(0, TINTS - 1),
  });
}

function take(state: State, isTaken: (snack: Snack) => boolean): Snack[] {
  const taken = state.snacks.filter(isTaken);
  if (taken.length > 0) state.snacks = state.snacks.filter((snack) => !taken.includes(snack));
  return taken;
}

function digest(state: State, worm: Worm, snack: Snack, share: number): void {
  worm.length += GROWTH[snack.kind] * share;
  if (worm.id === 0 && snack.kind === 'magnet') state.magnetTicks = MAGNET.ticks;
  if (worm.id === 0 && snack.kind === 'thimble') worm.ghostTicks = THIMBLE.ticks;
}

export function feed(state: State, worm: Worm, { cue }: World<Cue>): void {
  const isHers = worm.id === 0;
  const pull = isHers && state.magnetTicks > 0 ? MAGNET.reach : 0;
  const reach = girthOf(worm) + 20 + pull + (isHers && state.yarn === 'bumble' ? 12 : 0);
  for (const snack of take(state, (one) => isWithin(one, worm, reach))) {
    digest(state, worm, snack, isHers ? 1 : RIVALS_SHARE);
    if (!isHers) continue;
    state.points += POINTS.snack;
    cue({ kind: 'ate', snack });
  }
}

export function closeLoop(state: State, world: World<Cue>): void {
  const her = at(state.worms, 0);
  if (state.clock < state.loopedAt + LOOP.restTicks) return;
  const knot = stitchNear(her, her, 1.7 * girthOf(her), LOOP.leastStitches);
  if (knot === undefined) return;
  const ring = her.stitches.slice(0, knot + 1);
  const middle = vec.mix(her, at(ring, knot >> 1), 0.5);
  const isInside = (point: Vec): boolean =>
    isWithin(point, middle, knot * 7) && encloses(ring, point);

  const snacks = take(state, isInside);
  const moths = state.moths.filter(isInside);
  const worms = state.worms.filter(
    (worm) => worm !== her && worm.ghostTicks === 0 && isInside(worm),
  );
  state.loopedAt = state.clock;
  if (snacks.length + moths.length + worms.length === 0) return;

  const points = 2 * POINTS.snack * snacks.length + POINTS.moth * moths.length * moths.length;
  for (const snack of snacks) digest(state, her, snack, 2);
  for (const worm of worms) unravel(state, worm, true, world);
  her.length += MOTH_GROWTH * moths.length;
  state.moths = state.moths.filter((moth) => !moths.includes(moth));
  state.mothsCaught += moths.length;
  state.points += points;
  world.cue({
    kind: 'looped',
    ring: ring.map(rounded),
    snacks,
    moths: moths.map(rounded),
    worms: worms.length,
    points,
  });
}
