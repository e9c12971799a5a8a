/** The program that a hint leads towards. */
import { cardsAt, slotsOf } from './levels';
import { traceOf } from './machine';
import { type Program, ROWS, type State } from './state';

const MOST_ADDED = 3;

/** Her own with a few more cards, if that waters every bud. Otherwise the one that the pond was made from. */
export function goalFor(state: State): Program {
  const { program, answer, level, start } = state;
  if (ROWS.every((row) => program[row].every((card, slot) => card === answer[row][slot])))
    return answer;
  let tries = [program];
  for (let added = 0; added < MOST_ADDED; added += 1) {
    tries = tries.flatMap((one) =>
      ROWS.filter((row) => one[row].length < slotsOf(state, row)).flatMap((row) =>
        cardsAt(level).map((card) => ({ ...one, [row]: [...one[row], card] })),
      ),
    );
    const found = tries.find((one) => traceOf(one, start, state).outcome === 'watered');
    if (found) return found;
  }
  return answer;
}
