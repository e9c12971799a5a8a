/** Pucks, mallets and rails. A tick is cut into steps so short that nothing can pass through. */
import { clamp, TICKS_PER_SECOND, type Vec, vec, type World } from '@playloft/engine/rules';
import { type Rink, rinkOf } from './ladder';
import type { Cue, Mallet, Puck, State } from './state';
import {
  bumperAt,
  CORNER_RADIUS,
  DRIFT_RADIUS,
  HALF_LENGTH,
  HALF_WIDTH,
  MALLET_RADIUS,
  PUCK_RADIUS,
  SEATS,
  WHIRL_RADIUS,
  withinReach,
} from './table';

export const TOP_PUCK_SPEED = 560;
const STEPS = 4;
const STEP_SECONDS = 1 / TICKS_PER_SECOND / STEPS;
const BOUNCE = { mallet: 0.65, rail: 0.88, bumper: 1.15 };
/** The share of its speed that a puck keeps over a tick. */
const GLIDE = { ice: 0.995, snow: 0.965 };
const WHIRL_PER_TICK = 0.035;
const AUDIBLE_SPEED = 35;
const STILL: Vec = { x: 0, y: 0 };

type Report = World<Cue>['cue'];

interface Overlap {
  normal: Vec;
  depth: number;
}

function overlapOf(disc: Vec, other: Vec, reach: number): Overlap | undefined {
  const apart = vec.subtract(disc, other);
  const gap = vec.length(apart);
  if (gap >= reach) return undefined;
  return { normal: gap === 0 ? { x: 1, y: 0 } : vec.scale(apart, 1 / gap), depth: reach - gap };
}

/** The rails are every point at `CORNER_RADIUS` from an inner rectangle. */
function railOverlap(disc: Vec, radius: number): Overlap | undefined {
  const across = HALF_WIDTH - CORNER_RADIUS;
  const along = HALF_LENGTH - CORNER_RADIUS;
  const inner = { x: clamp(disc.x, -across, across), y: clamp(disc.y, -along, along) };
  const depth = vec.distance(disc, inner) + radius - CORNER_RADIUS;
  return depth > 0 ? { normal: vec.normalize(vec.subtract(inner, disc)), depth } : undefined;
}

/** In front of a goal, only its posts are in the way. */
function puckRailOverlap(puck: Puck, { goalWidth }: Rink): Overlap | undefined {
  if (Math.abs(puck.x) >= goalWidth / 2) return railOverlap(puck, PUCK_RADIUS);
  const along = Math.sign(puck.y) * Math.max(HALF_LENGTH, Math.abs(puck.y));
  return overlapOf(puck, { x: ((puck.x < 0 ? -1 : 1) * goalWidth) / 2, y: along }, PUCK_RADIUS);
}

function separate(disc: Vec, overlap: Overlap | undefined): void {
  if (overlap) Object.assign(disc, vec.add(disc, vec.scale(overlap.normal, overlap.depth)));
}

/** Returns the speed at which the two closed. */
function bounce(puck: Puck, overlap: Overlap | undefined, share: number, surface = STILL): number {
  if (!overlap) return 0;
  separate(puck, overlap);
  const closing = Math.max(0, vec.dot(vec.subtract(surface, puck.velocity), overlap.normal));
  const velocity = vec.add(puck.velocity, vec.scale(overlap.normal, closing * (1 + share)));
  puck.velocity = vec.scale(
    velocity,
    TOP_PUCK_SPEED / Math.max(TOP_PUCK_SPEED, vec.length(velocity)),
  );
  return closing;
}

function stepPuck(state: State, puck: Puck, swings: Vec[], cue: Report): void {
  const rink = rinkOf(state);
  const report = (kind: 'strike' | 'rail' | 'bumper', speed: number): void => {
    if (speed > AUDIBLE_SPEED) cue({ kind, at: { x: puck.x, y: puck.y }, speed });
  };
  const touching = (mallet: Mallet): Overlap | undefined =>
    overlapOf(puck, mallet, PUCK_RADIUS + MALLET_RADIUS);

  Object.assign(puck, vec.add(puck, vec.scale(puck.velocity, STEP_SECONDS)));
  for (const seat of SEATS)
    report('strike', bounce(puck, touching(state.mallets[seat]), BOUNCE.mallet, swings[seat]));
  for (const bumper of rink.bumpers ?? []) {
    const overlap = overlapOf(puck, bumperAt(bumper, state.ticks), PUCK_RADIUS + bumper.radius);
    report('bumper', bounce(puck, overlap, BOUNCE.bumper));
  }
  report('rail', bounce(puck, puckRailOverlap(puck, rink), BOUNCE.rail));
  // A puck pinned against a rail holds the mallet back, rather than being squeezed through.
  for (const mallet of state.mallets)
    separate(mallet, overlapOf(mallet, puck, PUCK_RADIUS + MALLET_RADIUS));
}

function collidePucks([first, second]: Puck[], cue: Report): void {
  if (!first || !second) return;
  const overlap = overlapOf(first, second, 2 * PUCK_RADIUS);
  if (!overlap) return;
  const shared = vec.mix(first.velocity, second.velocity, 0.5);
  const half = { ...overlap, depth: overlap.depth / 2 };
  const speed = bounce(first, half, BOUNCE.rail, shared);
  bounce(second, { ...half, normal: vec.scale(half.normal, -1) }, BOUNCE.rail, shared);
  if (speed > AUDIBLE_SPEED) cue({ kind: 'rail', at: vec.mix(first, second, 0.5), speed });
}

function glide(puck: Puck, { drifts = [], whirl }: Rink): void {
  const snowed = drifts.some((drift) => vec.distance(drift, puck) < DRIFT_RADIUS);
  puck.velocity = vec.scale(puck.velocity, snowed ? GLIDE.snow : GLIDE.ice);
  if (whirl && vec.length(puck) < WHIRL_RADIUS)
    puck.velocity = vec.rotate(puck.velocity, WHIRL_PER_TICK);
}

/** The velocity that takes a mallet to its target in this tick, or as near as it can go. */
function swingOf(mallet: Mallet, topSpeed: number): Vec {
  const wanted = vec.scale(vec.subtract(mallet.target, mallet), TICKS_PER_SECOND);
  return vec.scale(wanted, topSpeed / Math.max(topSpeed, vec.length(wanted)));
}

export function moveAll(state: State, topSpeeds: [number, number], cue: Report): void {
  const rink = rinkOf(state);
  const pucks = state.pucks.filter(({ waitTicks }) => waitTicks === 0);
  const swings = SEATS.map((seat) => swingOf(state.mallets[seat], topSpeeds[seat]));
  for (let step = 0; step < STEPS; step += 1) {
    for (const seat of SEATS) {
      const mallet = state.mallets[seat];
      const moved = vec.add(mallet, vec.scale(swings[seat] ?? STILL, STEP_SECONDS));
      Object.assign(mallet, withinReach(seat, moved));
      separate(mallet, railOverlap(mallet, MALLET_RADIUS));
      for (const bumper of rink.bumpers ?? []) {
        separate(
          mallet,
          overlapOf(mallet, bumperAt(bumper, state.ticks), MALLET_RADIUS + bumper.radius),
        );
      }
    }
    collidePucks(pucks, cue);
    for (const puck of pucks) stepPuck(state, puck, swings, cue);
  }
  for (const puck of pucks) glide(puck, rink);
}
