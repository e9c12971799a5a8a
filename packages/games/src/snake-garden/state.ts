export type Breed = 'grass' | 'corn' | 'coral' | 'python';
export type Options = { goal: 'garden' | 'classic'; snake: Breed };

export type Heading = 'up' | 'right' | 'down' | 'left';
export type Ground = 'lawn' | 'hedge' | 'pond' | 'hole' | 'gate' | 'bud' | 'flower';

export interface Snail {
  cell: number;
  /** Where it was a step ago. */
  from: number;
  heading: Heading;
}

export interface State extends Options {
  level: number;
  ground: Ground[];
  /** Head first. */
  body: number[];
  /** The cell that the tail has just left. */
  trail: number;
  heading: Heading;
  /** Turns that were asked for and are not yet made. */
  turns: Heading[];
  /** Ticks since the last step. */
  stride: number;
  steps: number;
  /** It lies still before its first move, and after a bump. */
  isStill: boolean;
  hearts: number;
  berry: number | null;
  berriesLeft: number;
  /** The step on which the last berry was eaten, and how many came in quick succession. */
  fedAt: number;
  streak: number;
  eaten: number;
  key: number | null;
  snails: Snail[];
  score: number;
  ending: 'tended' | 'bumped' | 'knotted' | 'starved' | null;
}

export type Cue =
  | { kind: 'ate'; cell: number; streak: number; points: number; length: number }
  | { kind: 'bloomed'; cell: number; points: number }
  | { kind: 'unlocked' | 'burrowed' | 'bumped' | 'sprouted'; cell: number }
  | { kind: 'swerved'; cell: number };
