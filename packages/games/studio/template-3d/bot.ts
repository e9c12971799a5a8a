import { at, type Bot } from '@playloft/engine/rules';
import type { Move, State } from './rules';

export const bot: Bot<State, Move> = ({ stage, lane, gaps, passed }) => {
  if (stage === 'ready') return { lane: 1 };
  const gap = at(gaps, passed);
  return gap === lane ? undefined : { lane: lane + Math.sign(gap - lane) };
};
