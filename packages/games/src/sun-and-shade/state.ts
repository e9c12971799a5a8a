import type { Solved } from '../kits/puzzles/feats';

export type Options = { company: 'alone' | 'friend'; season: string };

/** A square courtyard, whose cells run row by row. */
export interface Court {
  size: number;
  /**
   * A letter for each cell: `.` paving, `#` a column, `T` a cypress, `~` a pool, `a` an awning,
   * `l` a lamp, `d` a sundial, `p` a plate, `g` its gate, `i` ice, `w` one of two wells,
   * `b` a dial that turns the sun right round, `f` a lattice that only Shade slips through, `r` a
   * rainbow that only Sunny crosses, `t` twilight, `c` cobbles, `e` a dial that turns backwards,
   * `k` a lantern, `j` a spring, `u` a parasol, `s` a plinth, and `S` and `M` the two homes.
   */
  ground: string;
}

export interface Position {
  /** Sunny's cell, and then Shade's. */
  friends: number[];
  urns: number[];
  /** The way that shadows fall, as an index of `WAYS`. */
  sun: number;
}

export interface State extends Court, Position, Options {
  level: number;
  /** A court has only eight ways round, so each ticket also numbers the four ways in its own order. */
  ways: number[];
  moves: number;
  par: number;
}

export type Cue = { kind: 'stepped'; friend: number } | { kind: 'pushed' | 'turned' } | Solved;
