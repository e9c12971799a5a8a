/** One firefly's tick: she turns, flies, lays her trail, and skims, burns or falls. */
import { vec, type Vec, type World } from '@playloft/engine/rules';
import { along, HEADINGS, wrapHeading } from '../kits/arcade/compass';
import { glowOf, isLit, light, SOFT_BEADS } from './glow';
import { isBlocked, isOpen, speedOf, wrapped } from './pond';
import type { Cue, Firefly, Flier, State, Stone } from './state';

export const BEAD_SPACING = 4.5;
const SKIM_REACHES = [8, 13, 18];
const SKIM_CUE_TICKS = 8;
const FLAIR = { skim: 2, burn: 60 };

interface Knack {
  /** How many ticks of skimming fill her lantern. */
  fillTicks: number;
  burnRadius: number;
  gapLength: number;
  firstLantern: number;
}

const USUAL: Knack = { fillTicks: 80, burnRadius: 30, gapLength: 30, firstLantern: 0 };
export const KNACKS: Record<Firefly, Knack> = {
  flick: { ...USUAL, firstLantern: 0.4 },
  rosa: { ...USUAL, fillTicks: 55 },
  dew: { ...USUAL, gapLength: 52 },
  moss: { ...USUAL, burnRadius: 62 },
};

function layTrail(state: State, flier: Flier, { rng }: World<Cue>): void {
  flier.gapIn -= 1;
  if (flier.gapIn < -KNACKS[flier.firefly].gapLength / speedOf(state, flier))
    flier.gapIn = rng.int(100, 190);
  const last = flier.trail.at(-1);
  if (flier.gapIn < 0 || (last && vec.distance(last, flier) < BEAD_SPACING)) return;
  flier.trail.push({ x: Math.round(flier.x * 4) / 4, y: Math.round(flier.y * 4) / 4 });
  const hardened = flier.trail.at(-1 - SOFT_BEADS);
  if (hardened) light(state.glow, hardened);
}

export function charge(flier: Flier, seat: number, amount: number, { cue }: World<Cue>): void {
  if (flier.lantern === 1) return;
  flier.lantern = Math.min(1, flier.lantern + amount);
  if (flier.lantern === 1) cue({ kind: 'charged', seat, at: placeOf(flier) });
}

function skim(state: State, flier: Flier, seat: number, world: World<Cue>): void {
  const beside = [-1, 1]
    .flatMap((side) =>
      SKIM_REACHES.map((reach) => along(flier, flier.heading + (side * HEADINGS) / 4, reach)),
    )
    .find((point) => isLit(state.glow, point));
  flier.isSkimming = beside !== undefined;
  if (!beside) return;
  charge(flier, seat, 1 / KNACKS[flier.firefly].fillTicks, world);
  if (state.clock % SKIM_CUE_TICKS !== 0) return;
  if (seat === 0) state.flair += FLAIR.skim;
  world.cue({ kind: 'skim', seat, at: beside });
}

function burn(state: State, flier: Flier, seat: number, { cue }: World<Cue>): void {
  const { burnRadius } = KNACKS[flier.firefly];
  for (const other of state.fliers)
    other.trail = other.trail.filter((bead) => vec.distance(bead, flier) > burnRadius);
  state.glow = glowOf(state.fliers);
  flier.lantern = 0;
  if (seat === 0) state.flair += FLAIR.burn;
  cue({ kind: 'burned', seat, at: placeOf(flier) });
}

export function placeOf({ x, y }: Vec): Vec {
  return { x, y };
}

export function fly(
  state: State,
  flier: Flier,
  seat: number,
  obstacles: readonly Stone[],
  world: World<Cue>,
): void {
  flier.heading = wrapHeading(flier.heading + flier.turn);
  const next = along(flier, flier.heading, speedOf(state, flier));
  Object.assign(flier, isOpen(state) ? wrapped(next) : next);
  flier.hurriedTicks = Math.max(0, flier.hurriedTicks - 1);
  flier.moonTicks = Math.max(0, flier.moonTicks - 1);

  const hitsTrail = flier.moonTicks === 0 && isLit(state.glow, flier);
  if (isBlocked(state, obstacles, flier) || (hitsTrail && flier.lantern < 1)) {
    flier.fellAt = state.clock;
    for (const bead of flier.trail.slice(-SOFT_BEADS)) light(state.glow, bead);
    return world.cue({ kind: 'fell', seat, at: placeOf(flier) });
  }
  if (hitsTrail) burn(state, flier, seat, world);
  layTrail(state, flier, world);
  skim(state, flier, seat, world);
}
