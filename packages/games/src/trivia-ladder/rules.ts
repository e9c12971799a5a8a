/** Ten questions up a mountain, each harder than the last, with lifelines for the worst of them. */
import { at, type MoveOf, moves, range, type Rules, type World } from '@playloft/engine/rules';
import { questionsFor, rightOf, RUNGS } from './bank';
import type { Cue, Lifeline, Options, Question, State } from './state';

const move = moves.union([
  moves.fields({ answer: moves.int(0, 3) }),
  moves.fields({ use: moves.oneOf(['halve', 'swap']) }),
]);
export type Move = MoveOf<typeof move>;

export const KIT: readonly Lifeline[] = ['halve', 'swap', 'rope', 'rope'];
const POINTS = { rung: 20, lifeline: 100 };

export function questionIn({ questions, rung }: State): Question {
  return at(questions, Math.min(rung, RUNGS - 1))[0];
}

function spend(state: State, lifeline: Lifeline): boolean {
  const place = state.lifelines.indexOf(lifeline);
  if (place >= 0) state.lifelines.splice(place, 1);
  return place >= 0;
}

function help(state: State, lifeline: 'halve' | 'swap', { rng, cue }: World<Cue>): boolean {
  const wrong = range(4).filter(
    (answer) => answer !== rightOf(questionIn(state)) && !state.struck.includes(answer),
  );
  if ((lifeline === 'halve' && wrong.length < 2) || !spend(state, lifeline)) return false;
  if (lifeline === 'swap') at(state.questions, state.rung).reverse();
  state.struck = lifeline === 'swap' ? [] : [...state.struck, ...rng.shuffled(wrong).slice(1)];
  cue({ kind: 'helped' });
  return true;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    ...options,
    level,
    questions: questionsFor(level, rng),
    rung: 0,
    struck: [],
    lifelines: [...KIT],
    hasFallen: false,
    score: 0,
  }),
  play(state, chosen, world) {
    if ('use' in chosen) return help(state, chosen.use, world);
    if (state.struck.includes(chosen.answer)) return false;
    const question = questionIn(state);
    if (chosen.answer !== rightOf(question)) {
      state.struck.push(chosen.answer);
      state.hasFallen = !spend(state, 'rope');
      world.cue({ kind: 'wrong' });
      return true;
    }
    state.rung += 1;
    state.struck = [];
    state.score += POINTS.rung * state.rung;
    world.cue({ kind: 'right', question });
    if (state.rung === RUNGS)
      world.cue({ kind: 'solved', slips: KIT.length - state.lifelines.length });
    return true;
  },
  // An answer is judged at once, so only a run that is not recorded may take one back.
  undoable: (_move, _state, casual) => casual,

  status({ rung, hasFallen, score, lifelines }) {
    if (rung === RUNGS) return { phase: 'won', score: score + POINTS.lifeline * lifelines.length };
    return { phase: hasFallen ? 'lost' : 'waiting', score };
  },
};
