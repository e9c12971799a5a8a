/**
 * The questions' words, in the page's language alone. A line of a bank is the question, its answer,
 * three wrong ones and a clue, parted by bars.
 */
import { at, later } from '@playloft/engine/rules';
import { spoken } from '@playloft/engine/words';
import type { Question, Subject } from '../state';

type Loader = () => Promise<{ bank: Record<Subject, string[]> }>;

export interface Wording {
  words: string;
  /** In the order of the buttons. */
  answers: string[];
  clue: string;
}

const english: Loader = () => import('../questions/en');
export const LOADERS: Partial<Record<string, Loader>> = {
  en: english,
  es: () => import('../questions/es'),
  pt: () => import('../questions/pt'),
  hi: () => import('../questions/hi'),
  ar: () => import('../questions/ar'),
};

/** Fetched after the first frame, which shows a blank card. */
export const BANK = later(() => (LOADERS[at(spoken().tag.split('-'), 0)] ?? english)());

export function wordingOf({ subject, number, order }: Question): Wording {
  const line = BANK.isHere() ? at(BANK.get().bank[subject], number) : '';
  const [words = '', ...rest] = line.split('|');
  return {
    words,
    answers: order.map((answer) => rest[answer] ?? ''),
    clue: rest[order.length] ?? '',
  };
}
