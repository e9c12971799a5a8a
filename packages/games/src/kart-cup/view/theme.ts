/** What makes one track's country unlike another's. */
import type { Part } from '@playloft/engine/3d';
import type { Skyscape } from '../../kits/outdoors/view/skies';

/** `kerbside` lines the fence, and `afloat` is on the sea. */
export type Belt = 'kerbside' | 'near' | 'far' | 'afloat' | 'aloft';

export interface Theme extends Skyscape {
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

export const RED_AND_WHITE = ['#f2384a', '#ffffff'] as const;
export const PARTY = ['#f2384a', '#ffd23f', '#1f9bf0', '#ffffff'];
