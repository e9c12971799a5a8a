/** A pie is cut into equal parts, and some are served. Any slices that come to the amount ordered will do. */
import { at, type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { amountOf, ORDERS, ordersFor } from './orders';
import { type Cue, MOST_PARTS, MOST_WHOLES, type Options, type State } from './state';

/** A whole pie counts as all of its slices. */
const move = moves.fields({
  parts: moves.int(2, MOST_PARTS),
  slices: moves.int(1, (MOST_WHOLES + 1) * MOST_PARTS),
});
export type Move = MoveOf<typeof move>;

const POINTS = { order: 100, slip: 40, level: 5 };

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    ...options,
    level,
    orders: ordersFor(level, rng),
    served: 0,
    slips: 0,
    cuts: 0,
  }),
  play(state, { parts, slices }, { cue }) {
    const order = at(state.orders, state.served);
    if ((slices > parts && order.wholes === 'none') || !order.cutters.includes(parts)) return false;
    const [top, bottom] = amountOf(order) ?? [0, 1];
    if (slices * bottom !== top * parts) {
      state.slips += 1;
      cue({ kind: 'refused', isTooMuch: slices * bottom > top * parts });
      return true;
    }
    state.served += 1;
    state.cuts += parts;
    cue({ kind: 'served' });
    if (state.served === ORDERS) cue({ kind: 'solved', slips: state.slips });
    return true;
  },
  undoable: () => true,

  status({ served, slips, cuts, level }) {
    const score = Math.max(
      served,
      served * (POINTS.order + POINTS.level * level) - POINTS.slip * slips - cuts,
    );
    return { phase: served === ORDERS ? 'won' : 'waiting', score };
  },
};
