/** What makes one track's country unlike another's. */
import type { Part, Weather } from '@playloft/engine/3d';

/** `kerbside` lines the fence, and `afloat` is on the sea. */
export type Belt = 'kerbside' | 'near' | 'far' | 'afloat' | 'aloft';

export interface Theme {
  weather: Weather;
  skyline: { form: 'hills' | 'peaks' | 'mesas' | 'towers'; color: string; cap?: string };
  /** The sun, a moon or a planet. */
  orb: { color: string; size: number; patches?: string };
  /** With no clouds there are stars. */
  clouds?: string;
  road: string;
  kerbs: readonly [string, string];
  verge: string;
  dirt: string;
  fence: { form: 'rail' | 'wall'; colors: readonly [string, string]; glow?: number };
  /** Away from the road the land rises this many metres, give or take `rough`. */
  land: { colors: readonly [string, string]; cliff: string; rise: number; rough: number };
  sea?: { color: string; glow: number };
  props: readonly (readonly [model: Part[], count: number, belt: Belt])[];
  arch: Part[];
  /** The colour of its rollers and puddles. */
  hazard: string;
  /** What drifts through the air. */
  flakes?: { color: string; fall: number };
}

export const DAYLIGHT: Weather = {
  zenith: '#1f8bf5',
  horizon: '#c9ecff',
  sunlight: '#fff3d6',
  shade: '#d5e4ff',
  fogMetres: 300,
};
export const SUN = { color: '#fffbe0', size: 70 };
export const RED_AND_WHITE = ['#f2384a', '#ffffff'] as const;
export const PARTY = ['#f2384a', '#ffd23f', '#1f9bf0', '#ffffff'];
