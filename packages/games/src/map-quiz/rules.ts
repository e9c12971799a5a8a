/** Ten places are asked for in turn, and each is worth less after every wrong guess. */
import { at, type MoveOf, moves, type Rules, sum } from '@playloft/engine/rules';
import type { Confirming } from '../kits/puzzles/confirming';
import type { Solved } from '../kits/puzzles/feats';
import { COUNTRIES, countriesOn, JOURNEYS } from './journeys';

export type Options = { confirming: Confirming; look: string };

export interface State extends Options {
  level: number;
  stops: number[];
  /** For each stop reached, the wrong guesses on the way. */
  slips: number[];
  /** The wrong guesses for the present stop. */
  guesses: number[];
}

export type Cue =
  | { kind: 'found'; country: number; points: number }
  | { kind: 'missed'; country: number }
  | Solved;

export const STOPS = 10;
/** After this many wrong guesses the place is shown, and is worth nothing. */
export const TRIES = 3;
export const STOPS_TO_WIN = 7;

const POINTS = [100, 60, 30];

const move = moves.fields({ country: moves.int(0, COUNTRIES.length - 1) });
export type Move = MoveOf<typeof move>;

export function wantedIn({ stops, slips }: State): number | undefined {
  return stops[slips.length];
}

export function foundIn({ slips }: State): number {
  return slips.filter((count) => count < TRIES).length;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    ...options,
    level,
    stops: rng.shuffled(countriesOn(at(JOURNEYS, level - 1))).slice(0, STOPS),
    slips: [],
    guesses: [],
  }),
  play(state, { country }, { cue }) {
    const { guesses, slips, stops } = state;
    if (country !== wantedIn(state)) {
      if (guesses.length === TRIES || guesses.includes(country)) return false;
      guesses.push(country);
      cue({ kind: 'missed', country });
      return true;
    }
    slips.push(guesses.length);
    state.guesses = [];
    cue({ kind: 'found', country, points: POINTS[guesses.length] ?? 0 });
    if (slips.length === stops.length) cue({ kind: 'solved', slips: sum(slips) });
    return true;
  },
  // A guess shows the way to the place, so only a run that is not recorded may take one back.
  undoable: (_move, _state, casual) => casual,

  status(state) {
    const score = Math.round(
      sum(state.slips.map((count) => POINTS[count] ?? 0)) * (1 + (state.level - 1) / 20),
    );
    if (wantedIn(state) !== undefined) return { phase: 'waiting', score };
    return { phase: foundIn(state) >= STOPS_TO_WIN ? 'won' : 'lost', score };
  },
};
