export type Banner = 'cat' | 'owl' | 'tiger' | 'panda';
export type Options = { banner: Banner };

/** An attack, or the end of a turn, with the land where new dice gather first. */
export type Order = { from: number; to: number } | { rally: number };

export type Landmark = 'lighthouse' | 'fort' | 'harbour' | 'cannon' | 'treasure' | 'marsh';

export interface Land {
  /** Its hexagons, with the one under its dice first. */
  cells: number[];
  borders: number[];
  landmark: Landmark | null;
  owner: number;
  dice: number;
}

export interface Battle {
  from: number;
  to: number;
  /** The attacker's, then the defender's. */
  seats: number[];
  throws: number[][];
  ticksLeft: number;
}

export interface War {
  level: number;
  banner: Banner;
  seats: number;
  seat: number;
  turns: number;
  lands: Land[];
  battle: Battle | null;
  /** Seats in the order in which they fell. */
  fallen: number[];
  /** Seat 0's most lands at once. */
  widest: number;
}

export type Cue =
  | { kind: 'thrown'; dice: number }
  | { kind: 'fought'; seat: number; to: number; isWon: boolean; odds: number }
  | { kind: 'mustered'; seat: number; dice: number }
  | { kind: 'shelled'; seat: number; to: number }
  | { kind: 'fell'; seat: number; by: number };
