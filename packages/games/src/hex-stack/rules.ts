/** Stacks of pancakes are put on plates. Top ones flip over to their like next door, and ten alike are served. */
import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { dealTable, put } from './deal';
import type { Cue, Options, State } from './state';
import { emptyPlates, goalOf, stir } from './table';

const move = moves.fields({ stack: moves.int(0, 2), plate: moves.int(0, 18) });
export type Move = MoveOf<typeof move>;

export const FLIP_TICKS = 16;
const POINTS = { pancake: 5, sparePlate: 30 };
/** She ends a level well with this many plates empty. */
export const TIDY_PLATES = 8;

function isFed({ served, level, untilFlip }: State): boolean {
  return untilFlip === null && served >= goalOf(level);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    ...options,
    ...dealTable(level, rng),
    last: 0,
    untilFlip: null,
    chain: 0,
    score: 0,
  }),
  play(state, { stack, plate }, { cue }) {
    if (!state.hand[stack] || !emptyPlates(state).includes(plate)) return false;
    put(state, stack, plate);
    Object.assign(state, { last: plate, untilFlip: state.untilFlip ?? FLIP_TICKS / 2, chain: 0 });
    cue({ kind: 'placed', plate });
    return true;
  },
  // The last stack of a hand shows the next three.
  undoable: (_move, { hand, untilFlip }, casual) =>
    untilFlip === null && (casual || hand.filter(Boolean).length > 1),
  tick(state, { cue }) {
    state.untilFlip = (state.untilFlip ?? 1) - 1;
    if (state.untilFlip > 0) return;
    const stirred = stir(state.plates, state.last, state.gilded);
    state.untilFlip = stirred ? FLIP_TICKS : null;
    if (!stirred)
      return isFed(state)
        ? cue({ kind: 'solved', slips: Math.max(0, TIDY_PLATES - emptyPlates(state).length) })
        : undefined;
    const { from, to, flavour, count } = stirred;
    if (to !== null) return cue({ kind: 'flipped', from, to, flavour, count });
    state.chain += 1;
    state.served += count;
    state.score += POINTS.pancake * count * state.chain;
    cue({ kind: 'served', plate: from, flavour, count, chain: state.chain });
  },
  status(state) {
    const { score, untilFlip } = state;
    if (untilFlip !== null) return { phase: 'running', score };
    const room = emptyPlates(state).length;
    if (isFed(state)) return { phase: 'won', score: score + POINTS.sparePlate * room };
    return { phase: room > 0 ? 'waiting' : 'lost', score };
  },
};
