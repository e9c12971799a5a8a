/** Which finger types each of a keyboard's ten columns. */
import { at } from '@playloft/engine/rules';
import { t } from '../messages';

/** Little finger to forefinger, and back again. */
export const FINGER_COLORS = [
  '#ffc4d6',
  '#ffe39a',
  '#bfeea8',
  '#aee0ff',
  '#aee0ff',
  '#d6c4ff',
  '#d6c4ff',
  '#bfeea8',
  '#ffe39a',
  '#ffc4d6',
];

const FINGERS = [
  t('little finger'),
  t('ring finger'),
  t('middle finger'),
  t('forefinger'),
  t('forefinger'),
];

export function fingerAdvice(layout: string, key: string): string {
  if (key === ' ') return t('The word is done, so a thumb types a space');
  const [column, letter] = [layout.indexOf(key) % 10, key.toUpperCase()];
  return column < FINGERS.length
    ? t('{letter} is next: left hand, {finger}', { letter, finger: at(FINGERS, column) })
    : t('{letter} is next: right hand, {finger}', { letter, finger: at(FINGERS, 9 - column) });
}
