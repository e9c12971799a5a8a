import type { Vec } from '@playloft/engine/rules';
import type { CouchOptions } from '../kits/couch/company';
import type { Series, SeriesCue } from '../kits/couch/series';

export const POND = { width: 560, height: 400 };
export const FIREFLIES = ['flick', 'rosa', 'dew', 'moss'] as const;
export type Firefly = (typeof FIREFLIES)[number];

/** Rain washes old trails away, a gust hurries the others, a moon lets her pass through trails, and nectar fills her lantern. */
export type Gift = 'nectar' | 'rain' | 'gust' | 'moon';
export type Turn = -1 | 0 | 1;

export interface Options extends CouchOptions {
  firefly: Firefly;
}

export interface Flier extends Vec {
  firefly: Firefly;
  heading: number;
  turn: Turn;
  /** Beads of light, oldest first. Neighbours that lie far apart have a gap between them. */
  trail: Vec[];
  /** Ticks until her next gap. Below zero she is in it. */
  gapIn: number;
  /** From 0 to 1. A full lantern burns through the next trail that she hits. */
  lantern: number;
  isSkimming: boolean;
  hurriedTicks: number;
  moonTicks: number;
  /** The tick of the round at which she fell. */
  fellAt: number | null;
}

export interface Stone extends Vec {
  radius: number;
}

export interface State {
  level: number;
  skill: number;
  worth: number;
  series: Series;
  fliers: Flier[];
  /** Where the light lies, as bits: see `glow.ts`. */
  glow: number[];
  gifts: (Vec & { gift: Gift })[];
  /** How far the mist has crept in from each bank. */
  mist: number;
  /** Ticks of play in this round. */
  clock: number;
  /** The first seat's points for skims, burns and gifts. */
  flair: number;
}

export type Cue =
  | SeriesCue
  | { kind: 'fell' | 'charged' | 'burned' | 'skim'; seat: number; at: Vec }
  | { kind: 'gift'; seat: number; at: Vec; gift: Gift };
