/** Holds a match for players who are apart, and trusts none of them. It knows no game. */
import { clone } from './lists';
import type { MatchRules, MatchSetup } from './match';
import type { Rng } from './rng';
import { TICKS_PER_SECOND } from './rules';

/** Longer than any break or deal. A match that runs on beyond it is stuck. */
const MOST_TICKS_A_MOVE = 5 * 60 * TICKS_PER_SECOND;

export type Refusal = 'out-of-turn' | 'malformed-move' | 'illegal-move';

/** The cues are for everyone, each with the ticks that passed between the move and it. */
export type Judgement<Cue = unknown> =
  | { ok: true; cues: [tick: number, cue: Cue][] }
  | { ok: false; refusal: Refusal };

/** All that may be sent to one seat, or to an onlooker. */
export interface Report<Move = unknown, Seen = unknown> {
  toMove: number[];
  seen: Seen;
  /** Empty out of turn, and undefined where the game cannot list its moves. */
  legal: Move[] | undefined;
  places: number[] | undefined;
}

export interface Referee<Move = unknown, Seen = unknown, Cue = unknown> {
  /** Plays a move, and runs the clock until someone is to move. A refusal changes nothing. */
  judge(seat: number, move: unknown): Judgement<Cue>;
  reportTo(seat: number | null): Report<Move, Seen>;
}

/** The same rng, setup and moves give the same match, so those are all that need be stored. */
export function createReferee<State, Move, Seen, Cue, Options>(
  match: MatchRules<State, Move, Seen, Cue, Options>,
  setup: MatchSetup<Options>,
  rng: Rng,
): Referee<Move, Seen, Cue> {
  return resumeReferee(match, match.start(rng, setup), rng);
}

/** Goes on from a state, which it changes in place. `onStep` follows a move and each tick after it. */
export function resumeReferee<State, Move, Seen, Cue, Options>(
  match: MatchRules<State, Move, Seen, Cue, Options>,
  state: State,
  rng: Rng,
  onStep?: (tick: number) => void,
): Referee<Move, Seen, Cue> {
  let cues: [number, Cue][] = [];
  let ticks = 0;
  const world = { rng, cue: (cue: Cue): void => void cues.push([ticks, clone(cue)]) };

  function runClock(): void {
    while (match.toMove(state).length === 0 && !match.places(state)) {
      ticks += 1;
      if (ticks > MOST_TICKS_A_MOVE) throw new Error('The match never comes to anyone’s turn');
      match.tick?.(state, world);
      onStep?.(ticks);
    }
  }

  runClock();
  return {
    judge(seat, sent) {
      if (!match.toMove(state).includes(seat)) return { ok: false, refusal: 'out-of-turn' };
      const move = match.move.safeParse(sent).data;
      if (move === undefined) return { ok: false, refusal: 'malformed-move' };
      cues = [];
      ticks = 0;
      if (!match.play(state, seat, move, world)) return { ok: false, refusal: 'illegal-move' };
      onStep?.(0);
      runClock();
      return { ok: true, cues };
    },
    reportTo(seat) {
      const toMove = match.toMove(state);
      const seen = clone(match.seenBy(state, seat));
      const isTheirTurn = seat !== null && toMove.includes(seat);
      const legal = match.legal && (isTheirTurn ? match.legal(seen) : []);
      return { toMove, seen, legal, places: match.places(state) };
    },
  };
}
