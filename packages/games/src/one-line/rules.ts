/** A penguin skates every line of a figure in one stroke. */
import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { scoreFor } from '../kits/puzzles/par';
import { figureFor } from './figure';
import type { Cue, Options, State } from './state';
import { isOpen, trackBetween } from './tracks';

const move = moves.union([
  moves.fields({ post: moves.int(0, 23) }),
  moves.fields({ again: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

/** A fresh start costs as much as this many moves over par. */
const MOVES_A_SLIP = 2;

export function isSkated({ tracks }: State): boolean {
  return tracks.every(({ left }) => left === 0);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    ...options,
    ...figureFor(level, rng),
    level,
    stroke: [],
    slips: 0,
  }),
  play(state, chosen, { cue }) {
    const { stroke, tracks } = state;
    const from = stroke.at(-1);
    if ('again' in chosen) {
      if (from === undefined) return false;
      for (const track of tracks) track.left = track.times;
      Object.assign(state, { stroke: [], slips: state.slips + Number(stroke.length > 1) });
      cue({ kind: 'cleared' });
      return true;
    }
    if (from === undefined) {
      if (!tracks.some(({ ends }) => ends.includes(chosen.post))) return false;
    } else {
      const track = trackBetween(tracks, from, chosen.post);
      if (!isOpen(track, from)) return false;
      track.left -= 1;
    }
    cue({ kind: 'skated', steps: stroke.push(chosen.post) });
    if (isSkated(state)) cue({ kind: 'solved', slips: state.slips });
    return true;
  },
  undoable: () => true,
  status: (state) =>
    isSkated(state)
      ? {
          phase: 'won',
          score: scoreFor({ level: state.level, moves: MOVES_A_SLIP * state.slips, par: 0 }),
        }
      : { phase: 'waiting', score: 0 },
};
