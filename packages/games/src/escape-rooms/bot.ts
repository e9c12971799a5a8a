import type { Bot } from '@playloft/engine/rules';
import { isCode } from './plans';
import type { Move } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = ({ boxes }) => {
  const box = boxes.findIndex(({ isOpen }) => !isOpen);
  const target = boxes[box];
  if (!target) return { leave: true };
  return isCode(target.lock) ? { box, dials: target.answer } : { box, use: target.lock };
};
