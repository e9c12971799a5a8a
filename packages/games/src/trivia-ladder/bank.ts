/** Which questions each level draws on. Their words are in `questions/`. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { t } from './messages';

import type { Question, State, Subject } from './state';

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

export function sizeOf(subject: Subject): number {
  return subject === 'children' ? 72 : 66;
}

export function rightOf({ order }: Question): number {
  return order.indexOf(0);
}

/** Each rung draws on a stretch of its own, so none repeats and they get harder. */
export function questionsFor(level: number, rng: Rng): State['questions'] {
  const {
    subjects,
    span: [from, to],
  } = at(CLIMBS, level - 1);
  const order = rng.shuffled(subjects);
  return range(RUNGS).map((rung) => {
    const subject = at(order, rung % order.length);
    const edge = (step: number): number =>
      Math.round(sizeOf(subject) * (from + ((to - from) * step) / RUNGS));
    const drawn = rng.shuffled(range(edge(rung + 1)).slice(edge(rung)));
    const questionAt = (place: number): Question => ({
      subject,
      number: at(drawn, place),
      order: rng.shuffled(range(4)),
    });
    return [questionAt(0), questionAt(1)];
  });
}
