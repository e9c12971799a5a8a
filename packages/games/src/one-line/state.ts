import type { Vec } from '@playloft/engine/rules';
import type { Solved } from '../kits/puzzles/feats';

export type Options = { look: string };

export interface Track {
  ends: [number, number];
  /** It may be skated only from its first end. */
  isOneWay: boolean;
  /** Times that it is still to be skated. */
  left: number;
  times: number;
}

export interface Figure {
  posts: Vec[];
  tracks: Track[];
  /** The stroke by which the figure was made. */
  answer: number[];
}

export interface State extends Figure, Options {
  level: number;
  /** The posts that she has passed. */
  stroke: number[];
  slips: number;
}

export type Cue = { kind: 'skated'; steps: number } | { kind: 'cleared' } | Solved;
