/** A game against the clock, which runs from her first move. */
import { at, type Rules, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { type Cue, seatOf } from './match';
import type { Options } from './meta';
import { KING } from './position';
import type { State } from './state';

/** Minutes, and the seconds that each move adds. */
const PACES: Partial<Record<Options['clock'], [number, number]>> = {
  blitz: [3, 2],
  rapid: [10, 0],
  long: [15, 10],
};

function isTicking({ clock, ending, notation }: State): boolean {
  return clock !== undefined && !ending && notation.length > 1;
}

export function withClock<Move>(
  rules: Rules<State, Move, Cue, Options>,
): Rules<State, Move, Cue, Options> {
  /** Credits whoever moves during `action`. */
  function timed<Result>(state: State, action: () => Result): Result {
    const { clock, notation } = state;
    const [seat, moves, wasTicking] = [
      seatOf(state.position.side),
      notation.length,
      isTicking(state),
    ];
    const result = action();
    if (clock && wasTicking && notation.length > moves)
      clock.left[seat] = at(clock.left, seat) + clock.addedAMove;
    return result;
  }

  return {
    ...rules,
    start(rng, setup) {
      const state = rules.start(rng, setup);
      const pace = PACES[setup.options.clock];
      if (!pace) return state;
      const ticks = pace[0] * 60 * TICKS_PER_SECOND;
      return { ...state, clock: { left: [ticks, ticks], addedAMove: pace[1] * TICKS_PER_SECOND } };
    },
    play: (state, move, world) => timed(state, () => rules.play(state, move, world)),
    tick(state, world) {
      const { clock, position } = state;
      const seat = seatOf(position.side);
      if (clock && isTicking(state)) clock.left[seat] = at(clock.left, seat) - 1;
      if (clock?.left[seat] !== 0) return timed(state, () => rules.tick?.(state, world));
      // A bare king cannot win, even on time.
      const canLose = position.board.some(
        (piece) => piece * position.side < 0 && Math.abs(piece) !== KING,
      );
      state.ending = canLose ? 'time' : 'dead-position';
      world.cue({ kind: 'flagged' });
    },
    status: (state) =>
      isTicking(state) ? { ...rules.status(state), phase: 'running' } : rules.status(state),
    undoable: (move, state, casual) => !state.clock && !!rules.undoable?.(move, state, casual),
  };
}
