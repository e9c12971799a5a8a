import type { Body, Space } from '@playloft/engine/physics';
import { at, type Vec } from '@playloft/engine/rules';

export type Craft = 'postbox' | 'tanker' | 'turtle';
export interface Options {
  craft: Craft;
}

export type Parcel = 'crate' | 'anvil' | 'eggs' | 'balloon' | 'lantern' | 'ice-cream';
export type Tag = Parcel | 'ship' | 'rock' | 'pad';
export type Ending = 'landed' | 'wrecked' | 'dry' | 'scrambled' | 'melted' | 'late';

export interface State {
  level: number;
  craft: Craft;
  space: Space<Tag>;
  /** -1 leans left, and 1 right. */
  lean: number;
  isBurning: boolean;
  hasStarted: boolean;
  /** In ticks of burning. */
  fuel: number;
  burnt: number;
  hull: number;
  /** No second knock counts until this runs out. */
  shieldTicks: number;
  /** How long she has stood on a pad, and how long her tank has been empty. */
  standingTicks: number;
  dryTicks: number;
  /** The body on her line. */
  slung: number | null;
  /** How long the ice cream on her line has been thawing. */
  thawTicks?: number;
  /** In a round with squalls, the way that they blow for now. */
  squall?: Vec;
  crystals: Vec[];
  ticks: number;
  ending: Ending | null;
  score: number;
}

export type Cue =
  | { kind: 'bumped' | 'dented' | 'crystal' | 'scrambled'; at: Vec }
  | { kind: 'hooked' | 'delivered'; at: Vec; parcel: Parcel }
  | { kind: 'touched'; at: Vec; isFeather: boolean }
  | { kind: 'landed'; at: Vec; points: number; crystalsLeft: number };

export function shipOf({ space }: State): Body<Tag> {
  return at(space.bodies, 0);
}

export function parcelsOf({ space }: State): Body<Parcel>[] {
  return space.bodies.filter((body): body is Body<Parcel> => !body.fixed && body.tag !== 'ship');
}
