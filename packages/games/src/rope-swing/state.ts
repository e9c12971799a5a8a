import type { Body, Space } from '@playloft/engine/physics';
import { at, type Vec } from '@playloft/engine/rules';

export type Chameleon = 'lima' | 'horace' | 'zip';
export interface Options {
  chameleon: Chameleon;
}

/** One of the three colours of fruit, and of wasp. */
export type Hue = 0 | 1 | 2;

/** What she hooks. A carried one bobs round its place, a ripe one soon drops off, and a bungee is springy. */
export interface Fruit extends Vec {
  kind: 'plain' | 'carried' | 'ripe' | 'bungee';
  hue: Hue;
  isGone: boolean;
}
export interface Wasp extends Vec {
  hue: Hue;
}

export interface Course {
  fruits: Fruit[];
  wasps: Wasp[];
  flies: Vec[];
  /** Lily pads lie on the river, and puffballs hang in the air. */
  bumpers: (Vec & { kind: 'lily' | 'puffball' })[];
  geysers: number[];
  /** A hoop speeds her on, and a dragonfly, which flits about its place, gives back a heart. */
  treats: (Vec & { kind: 'hoop' | 'dragonfly' })[];
  finish: number;
}

export interface State extends Course {
  level: number;
  chameleon: Chameleon;
  space: Space<'hero' | 'pivot' | 'bumper'>;
  isHolding: boolean;
  tongue: { fruit: number; joint: number; ticks: number } | null;
  hue: Hue | null;
  /** The fruit under which she starts again after a splash. */
  perch: number;
  isPerched: boolean;
  /** How many fruits lie behind her, and the most that ever did. */
  passed: number;
  farthest: number;
  /** How many she has flown past since she last hooked one. */
  skipped: number;
  hearts: number;
  /** Wasps eaten since she was last stung. */
  streak: number;
  ticks: number;
  score: number;
}

export type Cue =
  | {
      kind: 'hooked' | 'released' | 'snapped' | 'bounced' | 'stung' | 'splashed' | 'perch' | 'fly';
      at: Vec;
    }
  | { kind: 'treat'; at: Vec; treat: 'hoop' | 'dragonfly'; points: number }
  | { kind: 'ambush'; at: Vec; streak: number; points: number }
  | { kind: 'leap'; at: Vec; fruits: number; points: number }
  | { kind: 'home'; at: Vec; points: number };

export const RIVER = 620;
export const CANOPY = -70;
export const HEARTS = 3;

export function heroOf({ space }: State): Body {
  return at(space.bodies, 0);
}
