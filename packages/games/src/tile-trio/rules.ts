/** Free tiles go into a tray of seven, where three alike vanish. */
import { at, type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { freedBy, heapFor, takeable, threeIn, withTile } from './heap';
import { placesLeft } from './hindrances';
import type { Cue, Options, State } from './state';

const move = moves.fields({ tile: moves.int(0, 149) });
export type Move = MoveOf<typeof move>;

/** A three keeps a streak going if it comes within this many takes of the last. */
const STREAK_TAKES = 3;
const LONGEST_STREAK = 5;
const POINTS = { three: 10, cleared: 300 };

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    ...options,
    ...heapFor(level, rng),
    level,
    taken: [],
    tray: [],
    idle: 0,
    streak: 0,
    scrapes: 0,
    score: 0,
  }),
  play(state, { tile }, { cue }) {
    const { tiles, taken } = state;
    if (!takeable(tiles, taken).includes(tile)) return false;
    const tray = withTile(tiles, state.tray, tile);
    const three = threeIn(tiles, tray, tile);
    taken.push(tile);
    state.tray = tray.filter((one) => !three.includes(one));
    state.idle += 1;
    if (placesLeft(state) === 1) state.scrapes += 1;
    cue({ kind: 'took', tile });
    if (three.length === 0) return true;
    state.streak = state.idle <= STREAK_TAKES ? Math.min(LONGEST_STREAK, state.streak + 1) : 1;
    state.idle = 0;
    state.score += POINTS.three * state.streak;
    cue({ kind: 'matched', tiles: three, slot: tray.indexOf(at(three, 0)), streak: state.streak });
    if (taken.length === tiles.length) cue({ kind: 'solved', slips: state.scrapes });
    return true;
  },
  // A tile that turns face up cannot be unseen.
  undoable: ({ tile }, state, casual) =>
    casual ||
    (tile < state.tiles.length && !freedBy(state, tile).some(({ isFaceDown }) => isFaceDown)),
  status(state) {
    const { tiles, taken, score } = state;
    if (taken.length === tiles.length) return { phase: 'won', score: score + POINTS.cleared };
    const canGoOn = placesLeft(state) > 0 && takeable(tiles, taken).length > 0;
    return { phase: canGoOn ? 'waiting' : 'lost', score };
  },
};
