/** The terrains, the tracks and the lie of their land. In metres and seconds, with y down. */
import { clamp, sin, vec, type Vec } from '@playloft/engine/rules';
import { t } from './messages';

export const TERRAINS = {
  meadow: { gravity: 13, grip: 1.25 },
  snow: { gravity: 13, grip: 0.72 },
  moon: { gravity: 5.5, grip: 1.5 },
  desert: { gravity: 13, grip: 1.1 },
  cavern: { gravity: 13, grip: 1.25 },
  volcano: { gravity: 13, grip: 1.3 },
};
export type Terrain = keyof typeof TERRAINS;

export interface Track {
  name: string;
  terrain: Terrain;
  length: number;
  /** The heights of the long hills, the short bumps and the ramps. */
  hills: number;
  bumps: number;
  ramps: number;
  canSpacing: number;
}

type Row = [
  name: string,
  terrain: Terrain,
  length: number,
  hills: number,
  bumps: number,
  ramps: number,
];

const ROWS: readonly Row[] = [
  [t('Sunday drive'), 'meadow', 260, 1.4, 0, 2.7],
  [t('Molehills'), 'meadow', 320, 1.8, 0.22, 2.6],
  [t('Take-off'), 'meadow', 360, 2, 0.05, 3],
  [t('First snow'), 'snow', 340, 2, 0.05, 2.6],
  [t('Moguls'), 'snow', 380, 1.8, 0.26, 1.6],
  [t('One small step'), 'moon', 360, 1.8, 0.05, 1.2],
  [t('Rolling downs'), 'meadow', 440, 3.4, 0.1, 1.8],
  [t('Ski jump'), 'snow', 440, 2.2, 0.08, 2.7],
  [t('Crater lane'), 'moon', 440, 2.6, 0.18, 1.4],
  [t('Rabbit warren'), 'meadow', 480, 2.6, 0.36, 2],
  [t('Blue glacier'), 'snow', 500, 3.3, 0.12, 1.9],
  [t('Earthrise'), 'moon', 500, 3.2, 0.1, 2],
  [t('Camel backs'), 'meadow', 540, 4.4, 0.14, 2.2],
  [t('Snowdrifts'), 'snow', 540, 2.8, 0.34, 2.1],
  [t('Dust sea'), 'moon', 560, 2.6, 0.36, 1.8],
  [t('Daredevil dale'), 'meadow', 600, 3.6, 0.2, 3.1],
  [t('Avalanche pass'), 'snow', 600, 3.8, 0.2, 2.4],
  [t('The far side'), 'moon', 620, 4, 0.22, 2.3],
  [t('Giant country'), 'meadow', 680, 5, 0.3, 2.7],
  [t('The summit'), 'snow', 680, 4.2, 0.28, 2.6],
  [t('Escape velocity'), 'moon', 720, 4.6, 0.3, 2.7],
  [t('Tumbleweed'), 'desert', 560, 3, 0.1, 3.2],
  [t('Mind the roof'), 'cavern', 440, 2, 0.1, 2.4],
  [t('Hot springs'), 'volcano', 520, 2.4, 0.1, 2.6],
  [t('Dune sea'), 'desert', 640, 4.4, 0.06, 2.8],
  [t('Glow-worm grotto'), 'cavern', 520, 2.8, 0.2, 2.5],
  [t('Cinder track'), 'volcano', 600, 3, 0.26, 2.7],
  [t('Cactus gulch'), 'desert', 680, 3.4, 0.32, 3],
  [t('Dragon’s teeth'), 'cavern', 580, 3.2, 0.3, 2.6],
  [t('Smoking hills'), 'volcano', 680, 4.2, 0.16, 2.8],
  [t('Sandstorm'), 'desert', 760, 4.8, 0.24, 3],
  [t('The deep'), 'cavern', 660, 4, 0.26, 2.7],
  [t('Eruption'), 'volcano', 780, 4.6, 0.3, 3],
];

/** The cans are closer again after this many tracks, as the going is slower. */
const FIRST_TOUR = 21;

export const TRACKS: readonly Track[] = ROWS.map(
  ([name, terrain, length, hills, bumps, ramps], index) => ({
    name,
    terrain,
    length,
    hills,
    bumps,
    ramps,
    canSpacing: 110 + 3 * (index % FIRST_TOUR),
  }),
);

/** By level: ramps that throw over a driver who never lifts her foot, as those of the other tracks do. */
const STEEP_RAMPS: Record<number, number> = { 3: 3.2, 5: 2.5, 7: 2, 10: 2.1 };

export const STEEP_TRACKS: readonly Track[] = TRACKS.map((track, index) => ({
  ...track,
  ramps: STEEP_RAMPS[index + 1] ?? track.ramps,
}));

export const RAMP = { spacing: 85, rise: 10, fall: 7 };
/** The land is level at the start and the flag, and takes this far to grow. */
const APRON = 28;

function smooth(share: number): number {
  const bounded = clamp(share, 0, 1);
  return bounded * bounded * (3 - 2 * bounded);
}

function rampShare(x: number): number {
  const pastLip = x - RAMP.spacing * Math.round(x / RAMP.spacing);
  if (pastLip > 0) return 1 - smooth(pastLip / RAMP.fall);
  const climbed = Math.max(0, 1 + pastLip / RAMP.rise);
  return climbed * climbed;
}

export function groundAt(track: Track, x: number): number {
  const grown = smooth((x - 6) / APRON) * smooth((track.length - x) / APRON);
  const phase = track.canSpacing;
  const hills = sin(x / 13 + phase) + 0.38 * sin(x / 5.9 + 2 * phase);
  const bumps = sin(x / 1.5) * smooth(0.5 + sin(x / 17 + phase));
  return -grown * (track.hills * hills + track.bumps * bumps + track.ramps * rampShare(x));
}

/** The way that the ground runs, at length 1. */
export function slopeAt(track: Track, x: number): Vec {
  return vec.normalize({ x: 0.3, y: groundAt(track, x + 0.15) - groundAt(track, x - 0.15) });
}

const HEADROOM = 6.6;
export const VENT = { spacing: RAMP.spacing, first: 52, halfWidth: 2.2, height: 9, lift: 34 };
const GUST = { metres: 23, push: 5 };

/** A cavern's roof, which a ramp taken at full speed throws the helmet into. */
export function roofAt(track: Track, x: number): number {
  if (track.terrain !== 'cavern') return -Infinity;
  return groundAt({ ...track, bumps: 0, ramps: 0 }, x) - HEADROOM;
}

/** What the air does to a vehicle: a desert's wind comes in belts, and a volcano's vents blow upwards. */
export function draughtAt(track: Track, { x, y }: Vec): Vec | undefined {
  if (track.terrain === 'desert')
    return { x: GUST.push * (0.15 + 0.5 * sin(x / GUST.metres)), y: 0 };
  if (track.terrain !== 'volcano') return undefined;
  const isOverVent =
    Math.abs((x % VENT.spacing) - VENT.first) < VENT.halfWidth &&
    groundAt(track, x) - y < VENT.height;
  return isOverVent ? { x: 0, y: -VENT.lift } : undefined;
}
