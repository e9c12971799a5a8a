import type { GridSize, Vec } from '@playloft/engine/rules';

export type Elephant = 'nelly' | 'jumbo' | 'rosie' | 'tusk';
export type Options = { elephant: Elephant };

/** The house front, with its top left corner at the origin. The street is its bottom edge. */
export const GRID: GridSize = { columns: 8, rows: 8 };
export const CELL = 44;
export const WIDTH = GRID.columns * CELL;
export const STREET = GRID.rows * CELL;

/**
 * A pan is proof against water from below, a boiler bursts, and a glutton grows as it steps down.
 * A prowler steps aside as well, and a stoker heats those beside it.
 */
export type Breed = 'imp' | 'pan' | 'boiler' | 'glutton' | 'prowler' | 'stoker' | 'chief';
export type Fitting = 'bucket' | 'sprinkler' | 'fan' | 'standpipe';

export interface Imp {
  id: number;
  kind: Breed;
  heat: number;
}

export interface Fixture {
  id: number;
  kind: Fitting;
  isUsed: boolean;
}

export interface Drop extends Vec {
  /** Of length 1. */
  way: Vec;
  /** The cell that it is in, so that a fitting works once as it passes. */
  cell: number;
}

export interface State extends Options {
  turn: number;
  cells: (Imp | Fixture | null)[];
  nextId: number;
  x: number;
  /** Where the first drop of this turn came down. */
  nextX: number | null;
  /** In tenths of a degree from straight up. */
  angle: number;
  drops: Drop[];
  tank: number;
  /** Drops that are still to leave the trunk. */
  unsent: number;
  sprayTicks: number;
  isHurried: boolean;
  doused: number;
  /** Times that the fire may still reach the street. */
  reprieves: number;
  score: number;
  isLost: boolean;
}

export type Cue =
  | { kind: 'spurt' | 'cleared' | 'reprieved' }
  | { kind: 'splashed' | 'clanged' | 'filled' | 'sprinkled' | 'piped'; cell: number }
  | { kind: 'doused'; cell: number; breed: Breed; count: number }
  | { kind: 'stepped'; turn: number };

export function isImp(thing: Imp | Fixture | null | undefined): thing is Imp {
  return !!thing && 'heat' in thing;
}
