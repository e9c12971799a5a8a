import type { Body, Space } from '@playloft/engine/physics';
import type { Vec } from '@playloft/engine/rules';
import type { Piece } from './fruits';

export type Cook = 'badger' | 'bee' | 'squirrel' | 'fox';
export type Options = { cook: Cook };

/** A piece in the jar, with the ticks that it has been there. */
export type Lying = Piece & { age: number };
export type Tag = Lying | { kind: 'jar' };

export interface State {
  level: number;
  cook: Cook;
  space: Space<Tag>;
  /** The piece in the cook's paws, and the one after it. */
  hand: [Piece, Piece];
  /** Fruit still to drop. Extras come on top of it. */
  basket: number;
  /** The place in the queue of the customer at each window, or null when it has emptied. */
  windows: (number | null)[];
  queued: number;
  sinceDrop: number;
  /** Merges since the last drop. */
  chain: number;
  spillTicks: number;
  score: number;
  ending: 'served' | 'spilled' | 'empty' | null;
}

export type Cue =
  | { kind: 'dropped' }
  | { kind: 'landed'; speed: number }
  | { kind: 'merged'; at: Vec; size: number; chain: number; points: number }
  | { kind: 'cracked' | 'thawed' | 'ripened'; at: Vec }
  | { kind: 'blast'; at: Vec; cleared: number }
  | { kind: 'served'; at: Vec; size: number; window: number; points: number }
  | { kind: 'closed'; spare: number; points: number };

export function piecesIn({ space }: State): Body<Lying>[] {
  return space.bodies.filter((body): body is Body<Lying> => body.tag.kind !== 'jar');
}
