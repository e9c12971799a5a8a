import type { Vec } from '@playloft/engine/rules';

export type Options = Record<'look', string>;

/** Lengths are in steps, of which the stage is 11 wide. A place is a thing's top left corner. */
export interface Box extends Vec {
  width: number;
  height: number;
}

export interface Prop extends Box {
  kind: 'block' | 'spikes' | 'door';
  /** Which of its tricks is next, and how far that one has gone. Below zero it has not been sprung. */
  trick: number;
  travelled: number;
}

export interface Trick {
  when: string;
  mark: number;
  shift: Vec;
  speed: number;
}
export interface Plan extends Box {
  kind: Prop['kind'];
  tricks: Trick[];
}

export interface Script {
  props: Plan[];
  /** One way through, with a digit for each beat: see `bot.ts`. */
  answer: string;
}

export interface Jester extends Box {
  fall: number;
  /** Since she last stood on something. */
  airTicks: number;
}

export interface State {
  level: number;
  look: string;
  script: Script;
  jester: Jester;
  props: Prop[];
  run: number;
  isJumping: boolean;
  /** For each prop, how many of its tricks she has seen. They are chalked on the stage from then on. */
  seen: number[];
  moment: 'wings' | 'playing' | 'flop' | 'bow';
  /** Since that moment began. */
  ticks: number;
  /** How things stood when she last landed in this try, or in the one that has just flopped. */
  footing: Pick<State, 'jester' | 'props' | 'ticks'> | null;
  bowTicks: number;
  flops: number;
}

export type Cue =
  | { kind: 'jumped' | 'landed' | 'sprung' | 'flopped' | 'steppedBack' }
  | { kind: 'solved'; slips: number };

export const STAGE = { width: 11, height: 9, floor: 7 };
