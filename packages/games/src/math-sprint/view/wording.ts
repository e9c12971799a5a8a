import { t } from '../messages';

/** A question is kept in the state as it is written in English. Two kinds have a word in them. */
export function wordingOf(question: string): string {
  const [, whole] = /^Half of (\d+) = \?$/.exec(question) ?? [];
  if (whole) return t('Half of {number} = ?', { number: whole });
  const [, percent, number] = /^(\d+)% of (\d+) = \?$/.exec(question) ?? [];
  return percent && number ? t('{percent}% of {number} = ?', { percent, number }) : question;
}
