import type { Body, Joint, Space } from '@playloft/engine/physics';
import { at, type Vec } from '@playloft/engine/rules';
import type { Relayed } from '../kits/arcade/relay';

export type Diner = 'mochi' | 'yuzu' | 'nori';
export interface Options {
  diner: Diner;
}

/** What holds a rope. A hook begins with none, a pulley reels its own in, and a trolley tows it. */
export interface Anchor extends Vec {
  kind: 'peg' | 'elastic' | 'hook' | 'pulley' | 'trolley';
  /** The tether, while it is tied. */
  joint: number | null;
  /** A hook has been tied, a pulley's weight let go, or a trolley started. */
  isUsed: boolean;
  /** How much rope a pulley has still to take in, or how far right a trolley has still to go. */
  toHoist: number;
}

export interface Bubble extends Vec {
  kind: 'bubble';
  isUsed: boolean;
}
/** `angle` is the way that a fan blows or a teapot pours, or that a drum's skin lies. */
export interface Fixture extends Vec {
  kind: 'fan' | 'drum' | 'burr' | 'steamer' | 'teacup' | 'teapot';
  angle: number;
}
/** It catches the dumpling, and rocks until it is tapped. */
export interface Wok extends Vec {
  kind: 'wok';
  /** How long it has held the dumpling, while it does. */
  heldTicks: number | null;
  isUsed: boolean;
}

/** A chestnut that rolls to the right of `home` by `span`, and back. */
export interface Roller extends Vec {
  kind: 'roller';
  home: number;
  span: number;
}

export type Gadget = Anchor | Bubble | Fixture | Wok | Roller;

export type Ending = 'eaten' | 'dropped' | 'pricked' | 'cold';

export interface State extends Relayed {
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
  | { kind: 'poured' | 'caught' | 'tossed'; at: Vec }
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
