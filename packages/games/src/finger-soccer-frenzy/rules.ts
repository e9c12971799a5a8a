/** Finger Soccer Frenzy as a run. Seat 1 is the computer or a friend. */
import { at, type Rules, seatedRules, type Strength } from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { type Aimer, takeAim } from '../kits/table/seating';
import { type Cue, FLICKS, kickOff, match, type Move, type Played } from './match';
import { plannerFor } from './opponent';
import { type Flick, type Formation, FORMATIONS } from './pitch';
import { entrantIn, marksmanIn, type Options, type SideId, SIDES } from './teams';

const POINTS = { goal: 200, win: 600, cleanSheet: 300, spareFlick: 15 };

export interface State extends Played, Aimer<Flick> {
  opponent: Strength | 'friend';
  side?: SideId;
  /** Absent in a friendly. */
  tie?: number;
}

export const rules: Rules<State, Move, Cue> = seatedRules(match, {
  move: match.move,
  moveIn: (move) => move,

  start(rng, { level, options }): State {
    const { opponent, formation, team } = options as Options;
    const side = unlessUsual(team, 'reds');
    const tie = level > 1 ? level - 2 : undefined;
    const entrant = tie === undefined ? undefined : entrantIn(tie);
    const other =
      opponent === 'friend'
        ? formation
        : (entrant?.formation ?? rng.pick(Object.keys(FORMATIONS) as Formation[]));
    const builds = (side ?? entrant) && [SIDES[side ?? 'reds'].build, entrant?.build ?? 'even'];
    return { opponent, side, tie, ...kickOff([formation, other], builds) };
  },

  isComputer: ({ opponent }, seat) => seat === 1 && opponent !== 'friend',

  think(state, _seat, rng) {
    if (state.opponent === 'friend') return undefined;
    return takeAim(state, plannerFor(state, marksmanIn(state.opponent, state.tie)), rng);
  },

  score(state) {
    const { opponent, goals, flicks } = state;
    const [scored, conceded] = [at(goals, 0), at(goals, 1)];
    const worth = opponent === 'friend' ? 1 : marksmanIn(opponent, state.tie).worth;
    const points = POINTS.goal * (opponent === 'friend' ? scored + conceded : scored);
    if (!match.places(state) || scored <= conceded) return worth * points;
    const bonus =
      POINTS.win + (conceded === 0 ? POINTS.cleanSheet : 0) + POINTS.spareFlick * (FLICKS - flicks);
    return worth * (points + bonus);
  },
});
