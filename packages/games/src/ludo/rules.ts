/** Ludo as a run. Red is always a person, and a logged move names its colour. */
import {
  at,
  type MoveOf,
  moves,
  range,
  type Rules,
  seatedRules,
  type Strength,
  STRENGTH_WORTH,
} from '@playloft/engine/rules';
import { type Act, coloursIn, type Cue, match, type Played, setOut } from './match';
import type { Options, Sitter } from './meta';
import { opponent } from './opponent';
import { hasWon, HOME, movableTokens, SEATS, stepsMade } from './track';

const POINTS = { step: 1, home: 60, capture: 60, winPerRivalToken: 250 };

export interface State extends Played {
  /** By colour. */
  sitters: Sitter[];
  strength: Strength;
}

const seat = moves.int(0, SEATS - 1);
const move = moves.union([moves.fields({ seat }), moves.fields({ seat, token: moves.int(0, 3) })]);
export type Move = MoveOf<typeof move>;

/** Tokens that stand together are no choice. */
export function onlyChoice(state: Played): Act | undefined {
  if (state.step.kind !== 'to-choose') return undefined;
  const choices = movableTokens(state);
  const places = new Set(choices.map((token) => at(state.tokens, state.seat)[token]));
  return places.size === 1 ? { token: at(choices, 0) } : undefined;
}

const seated: Rules<State, Move, Cue, Options> = seatedRules(match, {
  move,
  moveIn(logged, _seat, state): Act | undefined {
    if (logged.seat !== state.seat) return undefined;
    return 'token' in logged ? logged : { roll: true };
  },

  start(_rng, { options }): State {
    const { green, yellow, blue, strength, sides } = options;
    const sitters = (['person', green, yellow, blue] as const).map((sitter) =>
      sides === 'teams' && sitter === 'empty' ? 'computer' : sitter,
    );
    const colours = range(SEATS).filter((colour) => sitters[colour] !== 'empty');
    return { sitters, strength, ...setOut(colours, options) };
  },

  isComputer: (state, one) => state.sitters[at(coloursIn(state), one)] === 'computer',
  think: (state, _seat, rng) => opponent(state, state.strength, rng),
  forced: (state) => onlyChoice(state),

  score(state) {
    const { tokens, captures, strength, house } = state;
    const own = at(tokens, 0);
    const home = own.filter((place) => place === HOME).length;
    const rivalTokens = tokens.flat().length - own.length * (house?.teams ? 2 : 1);
    const winnings = hasWon(state, 0) ? POINTS.winPerRivalToken * rivalTokens : 0;
    const points =
      POINTS.step * stepsMade(own) + POINTS.home * home + POINTS.capture * captures + winnings;
    return points * STRENGTH_WORTH[strength];
  },
});

export const rules: typeof seated = {
  ...seated,
  status(state) {
    const status = seated.status(state);
    // First place shared with a computer is no draw when that is her partner.
    return state.house?.teams && status.phase === 'drawn' ? { ...status, phase: 'won' } : status;
  },
};
