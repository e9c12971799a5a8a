/** The endless line of hoops, and what lies between them. y points down, and the sky is SKY high. */
import { range, type Rng, sin, TAU, type Vec, vec } from '@playloft/engine/rules';
import { HOOPS_A_LAND, HOOPS_A_LAP, type LandId, landOf, LANDS, legAt } from './lands';

export const SKY = 500;
export const RIM_RADIUS = 5;
const TICKS_BETWEEN_HOOPS = 135;
/** Where a dive through one hoop comes out, and so where the lower of a stack hangs. */
const STACK_STEP = { x: 20, y: 78 };
/** The hoop of each land before which its feather floats. */
const FEATHER_PLACE = 2;

export interface Hoop extends Vec {
  /** An ice hoop is shut until it is cracked or melted. A winged one is passed from below. */
  kind: 'fire' | 'ice' | 'winged';
  /** From the middle to a rim. */
  reach: number;
  tilt: number;
  /** How far it rides up and down, and how far it rocks. */
  bob: number;
  rock: number;
}

export interface Thing extends Vec {
  kind: 'gem' | 'feather' | 'geyser' | 'storm';
}

export interface Stretch {
  hoop: Hoop;
  /** On the way to the hoop. */
  things: Thing[];
}

export function speedAt(hoop: number): number {
  return 1.7 + 0.014 * hoop;
}

function plainHoop(index: number, before: Vec, rng: Rng): Hoop {
  const spread = Math.min(90, 25 + 12 * index);
  const lap = Math.floor(index / HOOPS_A_LAP);
  return {
    kind: 'fire',
    x: before.x + TICKS_BETWEEN_HOOPS * speedAt(index),
    y: 285 + rng.range(-spread, spread),
    reach: Math.max(40, Math.max(52, 62 - index) - 5 * lap),
    tilt: index >= 3 && rng.chance(0.45) ? rng.pick([-0.45, -0.3, 0.18]) : 0,
    bob: index >= 9 && rng.chance(0.35) ? rng.range(22, 40) : 0,
    rock: lap > 0 && rng.chance(0.4) ? 0.28 : 0,
  };
}

/** Three in a row, each a `step` from the last. */
function gemsAround(middle: Vec, step: Vec): Thing[] {
  return range(3).map((gem) => ({ kind: 'gem', ...vec.add(middle, vec.scale(step, gem - 1)) }));
}

function furnish(idea: LandId, hoop: Hoop, before: Vec, rng: Rng): Stretch {
  const x = before.x + 0.45 * (hoop.x - before.x);
  const level = { ...hoop, tilt: 0, bob: 0, rock: 0, reach: hoop.reach + 5 };
  const trail = gemsAround({ x, y: hoop.y - rng.range(20, 110) }, { x: 28, y: -14 });
  switch (idea) {
    case 'canyon': {
      const gems = gemsAround({ x: x + 14, y: before.y - 70 }, { x: 14, y: -32 });
      return { hoop, things: [{ kind: 'geyser', x, y: SKY }, ...gems] };
    }
    case 'fjord':
      return { hoop: { ...level, kind: 'ice' }, things: trail };
    case 'jungle':
      return { hoop: { ...level, y: hoop.y - 60 }, things: trail };
    case 'temple': {
      const gems = gemsAround({ x: x + 40, y: hoop.y + 20 }, { x: 28, y: 12 });
      return { hoop: { ...level, kind: 'winged', y: hoop.y - 55 }, things: gems };
    }
    case 'coast': {
      const y = rng.range(150, 350);
      const gems = gemsAround({ x, y: y + (y > 250 ? -85 : 85) }, { x: 28, y: 0 });
      return { hoop, things: [{ kind: 'storm', x, y }, ...gems] };
    }
    default:
      return { hoop, things: trail };
  }
}

/** From the nest, the hoops start wide and level, and shrink to their own size over these. */
export const NURSERY_HOOPS = 2 * HOOPS_A_LAND;
const NURSERY_REACH = 42;

export function eased(hoop: Hoop, index: number): Hoop {
  const ease = Math.max(0, 1 - index / NURSERY_HOOPS);
  return { ...hoop, reach: hoop.reach + NURSERY_REACH * ease, tilt: hoop.tilt * (1 - ease) };
}

export function makeStretch(index: number, before: Vec, rng: Rng): Stretch {
  const { id } = landOf(legAt(index));
  const place = index % HOOPS_A_LAND;
  const plain = plainHoop(index, before, rng);
  if (id === 'jungle' && place % 2 === 1) {
    const lower = { ...vec.add(before, STACK_STEP), reach: plain.reach + 10 };
    return { hoop: { ...plain, ...lower, tilt: 0, bob: 0, rock: 0 }, things: [] };
  }
  const borrows = index >= HOOPS_A_LAP && id !== 'jungle' && rng.chance(0.4);
  // A land opens with a plain hoop, so that its lesson can be read before it is needed.
  const opens = place === 0 && id !== 'jungle';
  const idea = opens ? 'peaks' : borrows ? rng.pick(LANDS).id : id;
  const stretch = furnish(idea, plain, before, rng);
  const last = stretch.things.at(-1);
  if (last && place === FEATHER_PLACE) last.kind = 'feather';
  return stretch;
}

function swingAt(x: number, tick: number): number {
  return sin((tick * TAU) / 190 + x);
}

/** Where a hoop is at a tick, and the direction from its middle to its right rim. */
export function poseOf(
  { x, y, tilt, bob, rock }: Hoop,
  tick: number,
): { centre: Vec; angle: number; along: Vec } {
  const swing = swingAt(x, tick);
  const angle = tilt + rock * swing;
  return { centre: { x, y: y + bob * swing }, angle, along: vec.fromAngle(angle) };
}

export function spotOf({ kind, x, y }: Thing, tick: number): Vec {
  return { x, y: y + (kind === 'storm' ? 16 : 3) * swingAt(x, tick) };
}
