/**
 * In `questions.json` each subject runs from easy to hard. A line is the question, its answer, and
 * three wrong ones, parted by bars. They stay in English, as the word games' words do.
 */
import { at, range, type Rng } from '@playloft/engine/rules';
import { t } from './messages';
import bank from './questions.json' with { type: 'json' };
import type { Question, State } from './state';

type Subject = keyof typeof bank;

interface Climb {
  name: string;
  subjects: Subject[];
  /** The part of each subject that it draws on, as shares of the way from easy to hard. */
  span: [from: number, to: number];
}

export const RUNGS = 10;

const NAMES = {
  animals: t('Animals'),
  food: t('Food'),
  world: t('The World'),
  space: t('Space', { context: 'the universe' }),
  sport: t('Sport and Games'),
  science: t('Science'),
  history: t('History'),
  arts: t('The Arts'),
};
const SUBJECTS = Object.keys(NAMES) as (keyof typeof NAMES)[];

export const CLIMBS: readonly Climb[] = [
  { name: t('For Children'), subjects: ['children'], span: [0, 0.55] },
  { name: t('For Older Children'), subjects: ['children'], span: [0.45, 1] },
  ...SUBJECTS.map((subject): Climb => ({
    name: NAMES[subject],
    subjects: [subject],
    span: [0, 0.6],
  })),
  { name: t('A Bit of Everything'), subjects: SUBJECTS, span: [0, 0.8] },
  ...SUBJECTS.map((subject): Climb => ({
    name: t('{subject}: the Summit', { subject: NAMES[subject] }),
    subjects: [subject],
    span: [0.4, 1],
  })),
  { name: t('The Highest Peak'), subjects: SUBJECTS, span: [0.55, 1] },
];

function questionFrom(line: string, rng: Rng): Question {
  const [words = '', ...offered] = line.split('|');
  const answers = rng.shuffled(offered);
  return { words, answers, right: answers.indexOf(at(offered, 0)) };
}

/** Each rung draws on a stretch of its own, so none repeats and they get harder. */
export function questionsFor(level: number, rng: Rng): State['questions'] {
  const {
    subjects,
    span: [from, to],
  } = at(CLIMBS, level - 1);
  const order = rng.shuffled(subjects);
  return range(RUNGS).map((rung) => {
    const lines = bank[at(order, rung % order.length)];
    const edge = (step: number): number =>
      Math.round(lines.length * (from + ((to - from) * step) / RUNGS));
    const drawn = rng.shuffled(lines.slice(edge(rung), edge(rung + 1)));
    return [questionFrom(at(drawn, 0), rng), questionFrom(at(drawn, 1), rng)];
  });
}
