import type { Body, Joint, Space } from '@playloft/engine/physics';
import { at, type Vec } from '@playloft/engine/rules';

export type Diner = 'mochi' | 'yuzu' | 'nori';
export interface Options {
  diner: Diner;
}

/** What holds a rope. A hook begins with none, and a pulley can reel its rope in. */
export interface Anchor extends Vec {
  kind: 'peg' | 'elastic' | 'hook' | 'pulley';
  /** The tether, while it is tied. */
  joint: number | null;
  /** A hook has been tied, or a pulley's weight let go. */
  isUsed: boolean;
  /** How much rope a pulley has still to take in. */
  toHoist: number;
}

export interface Bubble extends Vec {
  kind: 'bubble';
  isUsed: boolean;
}
/** `angle` is the way that a fan blows, or that a drum's skin lies. */
export interface Fixture extends Vec {
  kind: 'fan' | 'drum' | 'burr';
  angle: number;
}
export type Gadget = Anchor | Bubble | Fixture;

export type Ending = 'eaten' | 'dropped' | 'pricked' | 'cold';

export interface State {
  level: number;
  diner: Diner;
  space: Space<'dumpling' | 'beam' | 'drum'>;
  gadgets: Gadget[];
  stars: Vec[];
  mouth: Vec;
  /** The gadget that carries the dumpling. */
  bubble: number | null;
  moves: number;
  ticks: number;
  ending: Ending | null;
  /** How long the meal takes, once it is caught. */
  chewTicks: number;
  score: number;
}

export type Cue =
  | { kind: 'cut'; from: Vec; at: Vec }
  | { kind: 'tied' | 'hoisted' | 'wrapped' | 'popped' | 'drummed' | 'pricked'; at: Vec }
  | { kind: 'puffed'; at: Vec; angle: number }
  | { kind: 'star'; at: Vec; count: number }
  | { kind: 'eaten'; at: Vec; stars: number; points: number };

export const FIELD = { width: 360, height: 520 };
export const STARS = 3;

export function dumplingOf({ space }: State): Body {
  return at(space.bodies, 0);
}

export function isAnchor(gadget: Gadget): gadget is Anchor {
  return 'joint' in gadget;
}

export function tetherOf({ space }: State, { joint }: Anchor): Joint | undefined {
  return space.joints.find(({ id }) => id === joint);
}
