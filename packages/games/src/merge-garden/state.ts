import { saved, type StateOf } from '@playloft/engine/rules';

export const BENCH = { columns: 6, rows: 6 };
export const CELLS = BENCH.columns * BENCH.rows;
export const CHAINS = 4;
export const TIERS = 7;
export const AREAS = 8;
export const FEATURES_AN_AREA = 5;
export const FEATURES = AREAS * FEATURES_AN_AREA;
export const STYLES = 3;

/** A thing is its chain times `TIERS`, plus its tier from 0. */
const thing = saved.int(0, CHAINS * TIERS - 1);
export const EMPTY = -1;
export const WEEDS = -2;

export const garden = saved.fields({
  cells: saved.list(saved.int(WEEDS, CHAINS * TIERS - 1), CELLS).check(saved.minLength(CELLS)),
  wishes: saved
    .list(saved.fields({ guest: saved.int(0, 7), things: saved.list(thing, 2) }), 3)
    .check(saved.minLength(3)),
  petals: saved.amount(),
  /** The style of each feature restored so far. */
  restored: saved.list(saved.int(0, STYLES - 1), FEATURES),
  granted: saved.amount(),
});
export type State = StateOf<typeof garden>;
export type Wish = State['wishes'][number];

export type Cue =
  | { kind: 'taken'; chain: number; cell: number }
  | { kind: 'merged'; cell: number; from: number; tier: number; cascade: number }
  | { kind: 'weeded' | 'composted'; cell: number }
  | { kind: 'granted'; wish: number; petals: number }
  | { kind: 'restored'; count: number }
  | { kind: 'moved' | 'restyled' };
