export const LANES = 4;
export const CHOIRS = ['alley', 'tuxedo', 'cosmic'] as const;
export type Choir = (typeof CHOIRS)[number];

export interface Options {
  choir: Choir;
}

export type Grade = 'perfect' | 'good';

/** Times are in ticks from the start of the song. */
export interface Tile {
  lane: number;
  at: number;
  /** A tile that is only tapped ends where it begins. */
  until: number;
  /** In semitones above middle C. */
  pitch: number;
  /** A `check` measures her lag, and cannot be missed. */
  kind: 'check' | 'plain' | 'drifting' | 'veiled';
  fate: 'coming' | 'held' | 'sung' | 'missed';
}

export interface State {
  level: number;
  choir: Choir;
  phase: 'waiting' | 'running' | 'won' | 'lost';
  clock: number;
  tiles: Tile[];
  /** By lane. */
  isDown: boolean[];
  /** How late each tap of the sound check was, and what is taken off every later tap. */
  checks: number[];
  lag: number;
  /** Her last note in the jam, and how many have counted. */
  jam: { step: number; lane: number; notes: number };
  lives: number;
  streak: number;
  bestStreak: number;
  perfects: number;
  points: number;
}

export type Cue =
  | {
      kind: 'sung';
      lane: number;
      pitch: number;
      ticks: number;
      grade: Grade;
      isLate: boolean;
      streak: number;
    }
  | { kind: 'checked' | 'jammed'; lane: number; pitch: number }
  | { kind: 'missed' | 'stray' | 'held'; lane: number }
  | { kind: 'revived'; by: 'jam' | 'streak' };
