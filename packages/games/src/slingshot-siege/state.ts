import type { Body, Space } from '@playloft/engine/physics';
import type { Vec } from '@playloft/engine/rules';
import type { Relayed } from '../kits/arcade/relay';

export type Bug = 'pillbug' | 'ladybirds' | 'beetle' | 'firefly' | 'spider';
export type Material = 'wood' | 'ice' | 'stone' | 'mushroom';
export type Rank = 'page' | 'knight' | 'king' | 'floater' | 'snail' | 'nurse';
export type Sling = 'twig' | 'reed' | 'oak' | 'gilded';
export interface Options {
  sling: Sling;
}

export interface Block {
  kind: 'block';
  material: Material;
  health: number;
}
export interface Slug {
  kind: 'slug';
  rank: Rank;
  health: number;
}
export interface Keg {
  kind: 'keg';
  health: number;
}
export type Breakable = Block | Slug | Keg;
export type Tag = Breakable | { kind: 'bug'; bug: Bug } | { kind: 'ground' };

/** One shot, from the sling until the dust has settled. */
export interface Volley {
  bug: Bug;
  ticks: number;
  /** Since the bug first touched anything. */
  sinceHit: number | null;
  hasTrick: boolean;
  /** Where the spider's thread is stuck, from the centre of that body. */
  thread: { body: number; at: Vec; hauledTicks: number } | null;
  calmTicks: number;
  routed: number;
}

export interface State extends Relayed {
  sling: Sling;
  space: Space<Tag>;
  crew: Bug[];
  volley: Volley | null;
  /** The path of the last shot, up to its first hit. */
  wake: Vec[];
  score: number;
}

export type Cue =
  | { kind: 'launched' }
  | { kind: 'trick'; bug: Bug; at: Vec }
  | { kind: 'knock'; at: Vec; speed: number }
  | { kind: 'broke'; at: Vec; material: Material; points: number }
  | { kind: 'routed'; at: Vec; rank: Rank; by: Bug; streak: number; points: number }
  | { kind: 'blast'; at: Vec }
  | { kind: 'left' | 'mended'; at: Vec }
  | { kind: 'cleared'; spare: number; points: number };

export function bodiesOf({ space }: State, kind: Tag['kind']): Body<Tag>[] {
  return space.bodies.filter(({ tag }) => tag.kind === kind);
}
