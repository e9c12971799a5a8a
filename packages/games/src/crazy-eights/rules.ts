/** Crazy Eights as a run: the player in seat 0, against one to three computers. */
import {
  type Rules,
  seatedRules,
  type Strength,
  STRENGTH_WORTH,
  sum,
} from '@playloft/engine/rules';
import { match, penaltyOf } from './match';
import type { Options } from './meta';
import { opponent } from './opponent';
import { type Cue, type Move, type Played, winnerOf } from './turns';

const THINKING_TICKS = 50;
const POINTS = { card: 5, win: 200 };

export interface State extends Played {
  skill: Strength;
  thinkingTicks: number;
}

export const rules: Rules<State, Move, Cue, Options> = seatedRules(match, {
  move: match.move,
  moveIn: (move) => move,

  start(rng, { options }): State {
    // A golden run's digest depends on the order of the fields.
    const { played, ...table } = match.start(rng, { seats: Number(options.rivals) + 1, options });
    return { ...table, skill: options.skill, played, thinkingTicks: 0 };
  },

  isComputer: (_state, seat) => seat > 0,

  think(state, seat, rng) {
    state.thinkingTicks = (state.thinkingTicks + 1) % THINKING_TICKS;
    if (state.thinkingTicks > 0) return undefined;
    return opponent(match.seenBy(state, seat), state.skill, rng);
  },

  score(state) {
    // Drawing on purpose, to have more cards to play, must not pay.
    const played = POINTS.card * Math.min(state.played, 12);
    const hasWon = winnerOf(state) === 0 && match.places(state) !== undefined;
    const taken = state.sheet?.totals[0] ?? (hasWon ? sum(state.hands.flat().map(penaltyOf)) : 0);
    const spoils = taken + (hasWon ? POINTS.win : 0);
    return (played + spoils) * STRENGTH_WORTH[state.skill];
  },
});
