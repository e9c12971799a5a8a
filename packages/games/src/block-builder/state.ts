import { saved, type StateOf, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { BLOCKS } from './blocks';
import { WISHES } from './homes';
import { CEILING, SIDE } from './island';

export const DAY_TICKS = 8 * 60 * TICKS_PER_SECOND;
export const WALKS = 16;
/** @alias The number after the last direction means none. */
export const STILL = WALKS;
export const MOST_UNDONE = 200;
export const MOST_BEDS = 64;
export const POCKETS = 5;
export const NO_GUEST = -1;

export const code = saved.int(0, BLOCKS.length - 1);
export const cell = {
  x: saved.int(0, SIDE - 1),
  y: saved.int(1, CEILING - 1),
  z: saved.int(0, SIDE - 1),
};
/** `walk` is from straight ahead, `facing` in degrees, and `lift` is up or down. */
export const controls = {
  walk: saved.int(0, STILL),
  facing: saved.int(0, 359),
  lift: saved.int(-1, 1),
};

export const world = saved.fields({
  columns: saved.list(saved.list(code, CEILING), SIDE * SIDE).check(saved.minLength(SIDE * SIDE)),
  /** Her `rise` is kept above zero by adding 1 to it. */
  builder: saved.fields({
    ...controls,
    x: saved.amount(),
    y: saved.amount(),
    z: saved.amount(),
    rise: saved.amount(),
    isFlying: saved.flag(),
  }),
  pockets: saved.list(code, POCKETS).check(saved.minLength(POCKETS)),
  /** What she lays. Air digs. */
  held: code,
  beds: saved.list(
    saved.fields({ ...cell, guest: saved.int(NO_GUEST, WISHES.length - 1) }),
    MOST_BEDS,
  ),
  /** What each of her last changes replaced. */
  history: saved.list(saved.fields({ ...cell, block: code }), MOST_UNDONE),
  laid: saved.amount(),
  crystals: saved.amount(),
  clock: saved.int(0, DAY_TICKS - 1),
});

export type State = StateOf<typeof world>;
export type Builder = State['builder'];

/** The first neighbour who has no home. */
export function nextGuest({ beds }: State): number {
  return WISHES.findIndex((_, guest) => !beds.some((bed) => bed.guest === guest));
}
