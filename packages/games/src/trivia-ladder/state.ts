import type { Solved } from '../kits/puzzles/feats';

export type Options = { look: string };

export type Lifeline = 'halve' | 'swap' | 'rope';

export interface Question {
  words: string;
  answers: string[];
  right: number;
}

export interface State extends Options {
  level: number;
  /** One for each rung, and a spare for each in case it is swapped. */
  questions: [asked: Question, spare: Question][];
  rung: number;
  /** Answers to this question that are known to be wrong. */
  struck: number[];
  /** Those that are left. A rope is used by itself, on a wrong answer. */
  lifelines: Lifeline[];
  hasFallen: boolean;
  score: number;
}

export type Cue = { kind: 'right'; answer: string } | { kind: 'wrong' | 'helped' } | Solved;
