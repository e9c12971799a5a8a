/** A few mirrors lead coloured beams through moonflowers, each of which opens in one colour of light. */
import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { scoreFor } from '../kits/puzzles/par';
import { shutBlooms } from './beams';
import { gardenFor } from './garden';
import type { Cue, Options, State } from './state';

const move = moves.fields({ cell: moves.int(0, 48), slant: moves.oneOf(['/', '\\', 'none']) });
export type Move = MoveOf<typeof move>;

export function mirrorsLeft({ answer, fittings }: State): number {
  return answer.length - fittings.filter((fitting) => fitting?.kind === 'mirror').length;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const garden = gardenFor(level, rng);
    return { ...options, ...garden, level, last: null, moves: 0, par: 2 * garden.answer.length };
  },
  play(state, { cell, slant }, { cue }) {
    const was = state.fittings[cell];
    const isAllowed =
      was === null
        ? slant !== 'none' && mirrorsLeft(state) > 0
        : was?.kind === 'mirror' && was.slant !== slant;
    if (!isAllowed) return false;
    state.fittings[cell] = slant === 'none' ? null : { kind: 'mirror', slant };
    if (cell !== state.last) state.moves += 1;
    state.last = cell;
    const shut = shutBlooms(state).length;
    cue({
      kind: 'set',
      cell,
      open: state.fittings.filter((fitting) => fitting?.kind === 'bloom').length - shut,
    });
    if (shut === 0) cue({ kind: 'solved', slips: Math.max(0, state.moves - state.par) });
    return true;
  },
  undoable: () => true,
  status: (state) =>
    shutBlooms(state).length === 0
      ? { phase: 'won', score: scoreFor(state) }
      : { phase: 'waiting', score: 0 },
};
