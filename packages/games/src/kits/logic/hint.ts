import { at } from '@playloft/engine/rules';
import { t } from '../messages';
import { isSettled } from './clues';
import { type Logic, type Plan, puzzleIn, solutionIn, type State } from './logic';
import { candidatesOf, stepsOf } from './solver';

export interface Hint {
  words: string;
  /** The cells of the clue that it rests on. */
  about: readonly number[];
  /** What to put where. Null is to take a mistake out. */
  answers: { cell: number; value: number | null }[];
}

/** The first mistake, or else the next thing that follows from what she has marked. */
export function hintFor<Own extends Plan>(logic: Logic<Own>, state: State<Own>): Hint | undefined {
  const { marks } = state;
  const solution = solutionIn(logic, state);
  const mistake = marks.findIndex((mark, cell) => mark !== null && mark !== solution[cell]);
  if (mistake >= 0)
    return {
      words: t('This one is not right'),
      about: [],
      answers: [{ cell: mistake, value: null }],
    };

  const puzzle = puzzleIn(logic, state);
  const candidates = candidatesOf(puzzle, marks);
  for (const { clue, reasoning, cells } of stepsOf(puzzle, candidates, 'supposed')) {
    const isNews = (cell: number): boolean => !logic.isBlankShown || solution[cell] !== logic.blank;
    const answers = cells
      .filter((cell) => isSettled(at(candidates, cell)) && isNews(cell))
      .map((cell) => ({ cell, value: at(solution, cell) }));
    if (answers.length === 0) continue;
    const words =
      reasoning === 'direct' ? clue.why : t('Or else this fails: {rule}', { rule: clue.why });
    return { words, about: clue.cells, answers };
  }
  return undefined;
}
