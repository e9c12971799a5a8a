import { saved, type StateOf } from '@playloft/engine/rules';
import { CROPS, type Good, GOODS, MARKET_ROOM, MOST_PLOTS, TOP_RANK, WORKS } from './almanac';

export const BARN_ROOM = 99;
export const UNBUILT = 0;
export const IDLE = 1;
export const BUSY = 2;
export const DONE = 3;

export const farm = saved.fields({
  day: saved.amount(),
  /** Chores that she has strength for today. */
  chores: saved.int(0, 99),
  coins: saved.amount(),
  rank: saved.int(0, TOP_RANK),
  /** Coins earned this season, towards the next rank. */
  takings: saved.amount(),
  /** She rises once in a season at most. */
  hasRisen: saved.flag(),
  /** By good, how many the market has bought this season. */
  sold: saved.list(saved.int(0, MARKET_ROOM), GOODS.length).check(saved.minLength(GOODS.length)),
  /** `crop` is an index of the crops, or -1 for bare earth. */
  plots: saved.list(
    saved.fields({
      crop: saved.int(-1, CROPS.length - 1),
      daysLeft: saved.int(0, 9),
      last: saved.int(-1, CROPS.length - 1),
      isRested: saved.flag(),
    }),
    MOST_PLOTS,
  ),
  works: saved.list(saved.int(UNBUILT, DONE), WORKS.length).check(saved.minLength(WORKS.length)),
  barn: saved.list(saved.int(0, BARN_ROOM), GOODS.length).check(saved.minLength(GOODS.length)),
  orders: saved
    .list(
      saved.fields({
        guest: saved.int(0, 7),
        goods: saved.list(saved.oneOf(GOODS), 12),
        daysLeft: saved.int(0, 9),
      }),
      3,
    )
    .check(saved.minLength(3)),
});
export type State = StateOf<typeof farm>;
export type Plot = State['plots'][number];
export type Order = State['orders'][number];

export type Cue =
  | { kind: 'sown' | 'dug'; plot: number }
  | { kind: 'harvested'; plot: number; good: Good; count: number }
  | { kind: 'built' | 'started' | 'collected'; work: number }
  | { kind: 'filled'; coins: number }
  | { kind: 'sold' }
  | { kind: 'ranked'; rank: number }
  | { kind: 'woke'; day: number };
