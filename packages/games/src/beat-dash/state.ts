import type { Course } from './course';

export const DANCERS = ['bop', 'fizz', 'dub', 'nova'] as const;
export type Dancer = (typeof DANCERS)[number];

export interface Options {
  dancer: Dancer;
  mode: 'show' | 'practice';
}

/** Her height is measured from whichever side is down for her, and her climb is in tiles a beat. */
export interface Body {
  x: number;
  height: number;
  climb: number;
  isGrounded: boolean;
  isFlipped: boolean;
}

export interface State extends Options {
  level: number;
  phase: 'waiting' | 'running' | 'won' | 'lost';
  course: Course;
  body: Body;
  isDown: boolean;
  /** A press is remembered for a moment, so that one made just before she lands still counts. */
  pressTicks: number;
  /** The beats whose marks she has hit. */
  hits: number[];
  /** Hits in a row. Enough of them make a shield. */
  groove: number;
  hasShield: boolean;
  /** After a shield has burst, she is carried until this place. */
  carriedTo: number;
  /** Ticks until she sets off again after a crash. */
  restTicks: number;
  crashes: number;
  crashedAt: number;
  furthest: number;
  points: number;
}

export type Cue =
  | {
      kind:
        | 'jumped'
        | 'rang'
        | 'bounced'
        | 'landed'
        | 'flipped'
        | 'shielded'
        | 'saved'
        | 'checkpoint';
    }
  | { kind: 'hit'; groove: number }
  | { kind: 'crashed'; body: Body };
