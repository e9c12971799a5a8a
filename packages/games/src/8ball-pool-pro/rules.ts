/** Eight-ball as a run. Seat 1 is the computer, or a friend on the same device. */
import { type MoveOf, moves, type Rules, seatedRules } from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { attemptOf, from, type Shot, stroke } from '../kits/billiards/shots';
import { type Aimer, takeAim } from '../kits/table/seating';
import { type Cue, match, type Played } from './match';
import type { Options } from './meta';
import { plannerFor } from './opponent';
import { type Rival, RIVALS } from './rivals';

export interface State extends Played, Aimer<Shot> {
  opponent: Options['opponent'];
  cloth?: Options['cloth'];
}

const seated = { seat: moves.int(0, 1), ...stroke };
const move = moves.union([moves.fields(seated), moves.fields({ ...seated, from })]);
export type Move = MoveOf<typeof move>;

export function rivalOf({ opponent = 'friend' }: Partial<State>): Rival | undefined {
  return opponent === 'friend' ? undefined : RIVALS[opponent];
}

export const rules: Rules<State, Move, Cue, Options> = seatedRules(match, {
  move,
  moveIn: ({ seat: named, ...played }, seat) => (named === seat ? played : undefined),

  start(rng, { options }): State {
    // A golden run's digest depends on the order of the fields.
    const { seat, step, run, tally, ...position } = match.start(rng, { seats: 2, options });
    return {
      ...position,
      opponent: options.opponent,
      cloth: unlessUsual(options.cloth, 'teal'),
      seat,
      step,
      run,
      tally,
    };
  },

  isComputer: ({ opponent }, seat) => seat === 1 && opponent !== 'friend',

  think(state, _seat, rng) {
    const rival = rivalOf(state);
    const shot = rival && takeAim(state, plannerFor(state, rival, rng), rng);
    return shot && attemptOf(shot);
  },

  score: (state) => state.tally.points * (rivalOf(state)?.worth ?? 1),
});
