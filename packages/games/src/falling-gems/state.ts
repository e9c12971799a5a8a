import type { Strength } from '@playloft/engine/rules';
import type { Heap, Pair } from './heap';

export const HATCHLINGS = ['pip', 'cinder', 'opal', 'onyx'] as const;
export type Hatchling = (typeof HATCHLINGS)[number];

export interface Options {
  dragon: Hatchling;
  rivals: Strength;
}

export interface Well {
  heap: Heap;
  /** `aiming` while a pair hangs over the heap. */
  part: 'aiming' | 'settling' | 'popping';
  /** Since this part began. */
  ticks: number;
  pair: Pair;
  dealt: number;
  /** By cell, how many rows its gem has just fallen. */
  falls: number[];
  popping: number[];
  chain: number;
  /** Geodes that wait overhead, and whether some have fallen since the last pair. */
  threat: number;
  isPelted: boolean;
}

export interface State {
  level: number;
  dragon: Hatchling;
  skill: number;
  worth: number;
  phase: 'waiting' | 'running' | 'won' | 'lost';
  clock: number;
  /** Both are dealt the same pairs. */
  deck: [number, number][];
  /** Hers, and the rival's. */
  wells: [Well, Well];
  /** Where the rival means to put its pair. */
  plan: Pick<Pair, 'column' | 'turn'> | null;
  bestChain: number;
  points: number;
}

export type Cue =
  | { kind: 'landed' | 'swept'; side: number }
  | { kind: 'pelted'; side: number; geodes: number }
  | {
      kind: 'popped';
      side: number;
      chain: number;
      gems: { cell: number; gem: number }[];
      cracked: number[];
      sent: number;
      parried: number;
      points: number;
    };
