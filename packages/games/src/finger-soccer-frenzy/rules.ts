/** Finger Soccer Frenzy as a run. Seat 1 is the computer or a friend. */
import { at, type Rules, seatedRules, type Strength } from '@playloft/engine/rules';
import { type Aimer, takeAim } from '../kits/table/seating';
import { STRENGTHS } from './coach';
import { type Cue, FLICKS, kickOff, match, type Move, type Played } from './match';
import { plannerFor } from './opponent';
import { type Flick, type Formation, FORMATIONS } from './pitch';

const POINTS = { goal: 200, win: 600, cleanSheet: 300, spareFlick: 15 };

export interface State extends Played, Aimer<Flick> {
  opponent: Strength | 'friend';
}

export const rules: Rules<State, Move, Cue> = seatedRules(match, {
  move: match.move,
  moveIn: (move) => move,

  start(rng, { options }): State {
    const opponent = options.opponent as State['opponent'];
    const own = options.formation as Formation;
    const other = opponent === 'friend' ? own : rng.pick(Object.keys(FORMATIONS) as Formation[]);
    return { opponent, ...kickOff([own, other]) };
  },

  isComputer: ({ opponent }, seat) => seat === 1 && opponent !== 'friend',

  think(state, _seat, rng) {
    if (state.opponent === 'friend') return undefined;
    return takeAim(state, plannerFor(state, STRENGTHS[state.opponent]), rng);
  },

  score(state) {
    const { opponent, goals, flicks } = state;
    const [scored, conceded] = [at(goals, 0), at(goals, 1)];
    const worth = opponent === 'friend' ? 1 : STRENGTHS[opponent].worth;
    const points = POINTS.goal * (opponent === 'friend' ? scored + conceded : scored);
    if (!match.places(state) || scored <= conceded) return worth * points;
    const bonus =
      POINTS.win + (conceded === 0 ? POINTS.cleanSheet : 0) + POINTS.spareFlick * (FLICKS - flicks);
    return worth * (points + bonus);
  },
});
