import type { Strength, Vec } from '@playloft/engine/rules';

export const FARMERS = ['hen', 'pig', 'sheep', 'cow', 'goat'] as const;
export type FarmerName = (typeof FARMERS)[number];

export interface Options {
  farmer: FarmerName;
  rivals: Strength;
}

/** Right, down, left and up. */
export type Way = 0 | 1 | 2 | 3;

export interface Farmer {
  name: FarmerName;
  /** She is `stride` of the way from one cell to the next. */
  from: number;
  to: number;
  stride: number;
  way: Way;
  /** Turns that are asked for and not yet taken. */
  turns: Way[];
  /** The cells that she has ploughed since she left her land. */
  furrow: number[];
  /** Ticks of speed in hand, from harvests. They are spent away from home. */
  fuel: number;
  /** Ticks until a tractor that was stopped is back. */
  stalledTicks: number;
  trips: number;
}

export interface Crow extends Vec {
  velocity: Vec;
}

export interface State {
  level: number;
  skill: number;
  worth: number;
  phase: 'waiting' | 'running' | 'won' | 'lost';
  clock: number;
  /** By cell: a farmer's seat, `WILD` or `BLOCKED`, and when its crop was sown. */
  owners: number[];
  sownAt: number[];
  /** She has the first seat. */
  farmers: Farmer[];
  crows: Crow[];
  rabbits: { cell: number; way: Way }[];
  /** Cells with a sack of seed on them. */
  sacks: number[];
  /** Her cells, and all that can be farmed. */
  acres: number;
  arable: number;
  hearts: number;
  points: number;
}

export type Cue =
  | {
      kind: 'claimed';
      seat: number;
      cell: number;
      cells: number;
      ripeStolen: number;
      points: number;
    }
  | { kind: 'harvested'; seat: number; cells: number[] }
  | { kind: 'stalled'; seat: number; cell: number; by: number | null; furrow: number[] }
  | { kind: 'scattered'; seat: number; cell: number }
  | { kind: 'close-call'; cell: number };
