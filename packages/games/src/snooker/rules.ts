/** A frame as a run. Seat 1 is the round's rival, or a friend on the same device. */
import { at, type Rules, seatedRules } from '@playloft/engine/rules';
import { attemptOf, type Shot } from '../kits/billiards/shots';
import type { Company } from '../kits/cups/entrants';
import { tourScore } from '../kits/cups/tour';
import { type Aimer, takeAim } from '../kits/table/seating';
import { match } from './match';
import { plannerFor, wantsReplacing } from './opponent';
import type { Contest, Cue, Move, Options } from './state';

export interface State extends Contest, Aimer<Shot> {
  company: Company;
}

const POINTS = { win: 500, point: 10, bestRun: 10 };

export const rules: Rules<State, Move, Cue, Options> = seatedRules(match, {
  move: match.move,
  moveIn: (move) => move,
  start: (rng, setup): State => ({
    ...match.start(rng, { seats: 2, ...setup }),
    company: setup.options.company,
  }),
  isComputer: ({ company }, seat) => seat === 1 && company !== 'friend',
  think(state, _seat, rng): Move | undefined {
    if (!state.thought && wantsReplacing(state, state.level)) return { replace: true };
    const shot = takeAim(state, plannerFor(state, state.level, rng), rng);
    return shot && attemptOf(shot);
  },
  score(state) {
    const { scores, bestRuns, level } = state;
    const win = match.places(state)?.[1] === 2 ? POINTS.win : 0;
    const own = POINTS.point * at(scores, 0) + POINTS.bestRun * at(bestRuns, 0);
    return tourScore(level, win + own);
  },
});
