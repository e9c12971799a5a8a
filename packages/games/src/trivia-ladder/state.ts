import type { Confirming } from '../kits/puzzles/confirming';
import type { Solved } from '../kits/puzzles/feats';

export type Options = { confirming: Confirming; look: string };

export type Lifeline = 'halve' | 'swap' | 'rope';

export type Subject =
  | 'animals'
  | 'food'
  | 'world'
  | 'space'
  | 'sport'
  | 'science'
  | 'history'
  | 'arts'
  | 'children';

/** It holds no words, so that a run is the same in every language. */
export interface Question {
  subject: Subject;
  /** Its place in its subject, which runs from easy to hard. */
  number: number;
  /** Which of its answers is on each button. The first of them, 0, is the right one. */
  order: number[];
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

export type Cue = { kind: 'right'; question: Question } | { kind: 'wrong' | 'helped' } | Solved;
