/** Four cards are joined two at a time, by the four operations, until one is left. It must be the goal, as a rule 24. */
import { at, type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { OPERATIONS } from '../kits/puzzles/fractions';
import { scoreFor } from '../kits/puzzles/par';
import { cardsOf, handOf, HANDS, handsFor, isMade, joined, workingOf } from './hands';
import type { Cue, Hand, Options, State } from './state';

const move = moves.union([
  moves.fields({ from: moves.int(0, 3), operation: moves.oneOf(OPERATIONS), to: moves.int(0, 3) }),
  moves.fields({ again: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

/** Three joins a hand, and a false start or two. */
const PAR = 3 * HANDS + 2;
const POINTS_A_HAND = 30;

function dealt({ numbers }: Hand): Pick<State, 'cards' | 'workings'> {
  return { cards: cardsOf(numbers), workings: numbers.map(() => '') };
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const hands = handsFor(level, rng);
    return { ...options, level, hands, made: 0, ...dealt(at(hands, 0)), moves: 0, par: PAR };
  },
  play(state, chosen, { cue }) {
    if ('again' in chosen) {
      if (!state.cards.includes(null)) return false;
      Object.assign(state, dealt(at(state.hands, state.made)));
      cue({ kind: 'dealt' });
      return true;
    }
    const cards = joined(state.cards, chosen);
    const hand = handOf(state);
    if (!cards || chosen.operation === hand.vanished) return false;
    const working = workingOf(state, chosen);
    Object.assign(state, {
      cards,
      workings: state.workings.with(chosen.to, working),
      moves: state.moves + 1,
    });
    cue({ kind: 'joined', from: chosen.from, to: chosen.to });
    if (!isMade(cards, hand)) return true;
    state.made += 1;
    const next = state.hands[state.made];
    cue({ kind: 'made', working, goal: hand.goal });
    if (next) Object.assign(state, dealt(next));
    else cue({ kind: 'solved', slips: Math.max(0, state.moves - PAR) });
    return true;
  },
  undoable: () => true,
  status: (state) =>
    state.made === HANDS
      ? { phase: 'won', score: scoreFor(state) }
      : { phase: 'waiting', score: POINTS_A_HAND * state.made },
};
