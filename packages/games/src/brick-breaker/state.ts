import type { Vec } from '@playloft/engine/rules';

export type Bat = 'pip' | 'dusk' | 'ember' | 'frost';
export type Options = { bat: Bat };

/** The roof of the cave is at y = 0, and its middle at x = 0. */
export const HALF_WIDTH = 198;
export const BAT_Y = 404;
export const FLOOR_Y = 450;
export const BALL_RADIUS = 7;
export const BRICK = { width: 44, height: 22 };
export const COLUMNS = 9;

export type Stone = 'crystal' | 'geode' | 'rock' | 'ember' | 'storm' | 'prism' | 'cocoon';
export type Power = 'wide' | 'multi' | 'laser' | 'fire';

export interface Brick extends Vec {
  id: number;
  stone: Stone;
  hits: number;
  /** Which of the cave's colours it has. */
  tint: number;
  /** One that drifts hangs from nothing. */
  drift: number;
}

export interface Ball extends Vec {
  /** Of length 1. */
  way: Vec;
}

/** Anything on its way down. */
export interface Falling extends Vec {
  thing: Power | 'gem' | 'web';
  speed: number;
  tint: number;
}

export interface Boss extends Vec {
  hits: number;
  mostHits: number;
  hurtAt: number;
}

export interface State extends Options {
  level: number;
  ticks: number;
  x: number;
  target: number;
  /** Empty while the bat holds the next one. */
  balls: Ball[];
  bricks: Brick[];
  falling: Falling[];
  beams: Vec[];
  boss: Boss | null;
  /** Ticks that are left of each. */
  spells: Record<Exclude<Power, 'multi'> | 'web', number>;
  lives: number;
  /** Bricks hit since the ball last touched the bat. */
  combo: number;
  /** When the last brick was hit. */
  hitAt: number;
  score: number;
  ending: 'cleared' | 'dropped' | null;
}

export type Cue =
  | { kind: 'batted'; at: Vec; isEdge: boolean }
  | { kind: 'served' | 'rebounded' | 'fired' }
  | { kind: 'chipped' | 'blast' | 'missed'; at: Vec }
  | { kind: 'broke'; at: Vec; tint: number; combo: number; points: number }
  | { kind: 'cut'; at: Vec; count: number }
  | { kind: 'caught'; at: Vec; thing: Falling['thing'] }
  | { kind: 'stung'; at: Vec; isBeaten: boolean };
