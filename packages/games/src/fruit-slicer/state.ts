import type { Vec } from '@playloft/engine/rules';

export type Blade = 'bamboo' | 'cleaver' | 'frost' | 'sun';
export type Options = { mode: 'festival' | 'calm'; blade: Blade };

/** Fruit is thrown from below y = HEIGHT. The view stretches this field over any stage. */
export const HALF_WIDTH = 180;
export const HEIGHT = 460;

export type Fruit = 'melon' | 'orange' | 'kiwi' | 'dragon' | 'coconut' | 'star' | 'heart' | 'giant';

export interface Piece extends Vec {
  id: number;
  kind: Fruit | 'cracker';
  velocity: Vec;
  turn: number;
  spin: number;
  /** A whole fruit has been cut 0 times, a half once, and a quarter twice. */
  cuts: number;
  /** Blows that it will take before it opens. */
  shell: number;
  /** Ticks until it can be cut, so that one stroke cuts it once. */
  guard: number;
}

export interface State extends Options {
  ticks: number;
  pieces: Piece[];
  nextId: number;
  /** Throws that are still to come in this volley, and ticks until the next. */
  volley: number;
  untilThrow: number;
  throws: number;
  combo: number;
  comboUntil: number;
  slowTicks: number;
  hearts: number;
  sliced: number;
  score: number;
}

export type Cue =
  | { kind: 'thrown'; isCracker: boolean }
  | {
      kind: 'cut';
      at: Vec;
      fruit: Fruit;
      cuts: number;
      angle: number;
      points: number;
      combo: number;
    }
  | { kind: 'knocked'; at: Vec }
  | { kind: 'combo'; count: number; points: number }
  | { kind: 'dropped' | 'banged'; at: Vec };
