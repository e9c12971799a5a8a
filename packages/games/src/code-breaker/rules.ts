/** Two safes, each with a hidden row of gems. A try is told how many are right, and how many misplaced. */
import { type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import { scoreFor } from '../kits/puzzles/par';
import { codesOf, lockOf, marksFor, SAFES } from './locks';
import type { Cue, Options, State } from './state';

const anyGem = moves.int(0, 6);
const move = moves.union([
  moves.fields({ code: moves.list(anyGem, 5) }),
  moves.fields({ cross: anyGem }),
]);
export type Move = MoveOf<typeof move>;

const POINTS_A_SAFE = 100;

function cross(state: State, gem: number, { cue }: World<Cue>): boolean {
  if (gem >= lockOf(state).gems) return false;
  const others = state.crossed.filter((other) => other !== gem);
  state.crossed = others.length < state.crossed.length ? others : [...others, gem];
  cue({ kind: 'noted', gem });
  return true;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const lock = lockOf({ level });
    const par =
      SAFES * Math.round(0.6 * lock.slots + 0.5 * lock.gems + Number(lock.hasRepeats) / 2);
    return {
      ...options,
      level,
      secret: rng.pick(codesOf(lock)),
      tries: [],
      opened: [],
      cracked: 0,
      crossed: [],
      moves: 0,
      par,
    };
  },
  play(state, chosen, world) {
    if ('cross' in chosen) return cross(state, chosen.cross, world);
    const [{ code }, { rng, cue }] = [chosen, world];
    const lock = lockOf(state);
    if (code.length !== lock.slots || code.some((gem) => gem >= lock.gems)) return false;
    const marks = marksFor(code, state.secret);
    state.tries.push({ code: [...code], ...marks });
    state.opened = [];
    state.moves += 1;
    cue({ kind: 'tried', ...marks });
    if (marks.right < lock.slots) return true;
    Object.assign(state, {
      cracked: state.cracked + 1,
      opened: state.tries,
      tries: [],
      crossed: [],
      secret: rng.pick(codesOf(lock)),
    });
    cue(
      state.cracked < SAFES
        ? { kind: 'cracked' }
        : { kind: 'solved', slips: Math.max(0, state.moves - state.par) },
    );
    return true;
  },
  // A try tells something of the code, so only a run that is not recorded may take one back.
  undoable: (chosen, _state, casual) => casual || 'cross' in chosen,

  status(state) {
    if (state.cracked === SAFES) return { phase: 'won', score: scoreFor(state) };
    return {
      phase: state.tries.length < lockOf(state).tries ? 'waiting' : 'lost',
      score: POINTS_A_SAFE * state.cracked,
    };
  },
};
