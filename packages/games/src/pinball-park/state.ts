import type { Body, Space } from '@playloft/engine/physics';
import type { Vec } from '@playloft/engine/rules';

export type TableId = 'funfair' | 'ghost';
export interface Options {
  table: TableId;
}

export type Tag =
  | { kind: 'ball'; lane: number | null; stillTicks: number }
  | { kind: 'wall' | 'flipper' | 'rotor' }
  | { kind: 'bumper' | 'sling' | 'target'; index: number };

/** What a mission counts. */
export type Feat = 'bumper' | 'target' | 'ramp' | 'saucer' | 'lane';

/** A ball that is off the playfield: on a ramp, or else in the saucer. */
export interface Rider {
  ramp: number | null;
  ticks: number;
}

export interface State {
  table: TableId;
  space: Space<Tag>;
  left: boolean;
  right: boolean;
  riders: Rider[];
  /** Balls that the plunger has still to send, and how long until the next. */
  toPlunge: number;
  plungeTicks: number;
  ballsLeft: number;
  isServing: boolean;
  saverTicks: number;
  /** Each nudge adds to it, and too much is a tilt. */
  sway: number;
  isTilted: boolean;
  litLanes: boolean[];
  /** Until the fallen targets stand again. */
  resetTicks: number;
  multiplier: number;
  queue: number;
  mission: number;
  progress: number;
  ticks: number;
  score: number;
}

export type Cue =
  | { kind: 'flipped' | 'plunged' | 'nudged' | 'tilted' | 'saved' | 'drained' | 'multiball' }
  | { kind: 'hit'; feat: Feat | 'sling'; at: Vec }
  | { kind: 'ride'; at: Vec; visitors: number; points: number; isJackpot: boolean }
  | { kind: 'multiplied'; times: number }
  | { kind: 'opened'; rides: number; points: number };

export function bodiesOf({ space }: State, kind: Tag['kind']): Body<Tag>[] {
  return space.bodies.filter(({ tag }) => tag.kind === kind);
}

export function ballsInPlay(state: State): number {
  return bodiesOf(state, 'ball').length + state.riders.length + state.toPlunge;
}
