import type { Move, State } from './rules';

const THINKING_TICKS = 120;

export function bot({ question, askedTicks, right }: State): Move | undefined {
  return right === 0 || askedTicks >= THINKING_TICKS
    ? { choice: question.choices.indexOf(question.answer) }
    : undefined;
}
