import { type Move, rightDigits, type State } from './rules';
import { nextStep } from './solver';

export function bot(state: State): Move | undefined {
  const step = nextStep(rightDigits(state));
  return step && { cell: step.cell, digit: step.digit, note: false };
}
