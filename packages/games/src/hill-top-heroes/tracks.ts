/** The terrains, the tracks and the lie of their land. In metres and seconds, with y down. */
import { clamp, sin, vec, type Vec } from '@playloft/engine/rules';
import { t } from './messages';

export const TERRAINS = {
  meadow: { gravity: 13, grip: 1.25 },
  snow: { gravity: 13, grip: 0.72 },
  moon: { gravity: 5.5, grip: 1.5 },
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
];

export const TRACKS: readonly Track[] = ROWS.map(
  ([name, terrain, length, hills, bumps, ramps], index) => ({
    name,
    terrain,
    length,
    hills,
    bumps,
    ramps,
    canSpacing: 110 + 3 * index,
  }),
);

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
