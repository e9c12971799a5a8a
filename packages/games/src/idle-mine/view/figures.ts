import { formatNumber } from '@playloft/engine/words';
import { t } from '../messages';

/** Sums of any size in five characters or so. */
const SUFFIXES = [
  '',
  t('K', { context: 'thousands, as in 5K' }),
  t('M', { context: 'millions' }),
  t('B', { context: 'billions' }),
  t('T', { context: 'trillions' }),
  'aa',
  'bb',
  'cc',
  'dd',
  'ee',
  'ff',
  'gg',
];

export function shortSum(sum: number): string {
  if (sum < 1000) return String(Math.floor(sum));
  const [digits = '', exponent = ''] = sum.toExponential(2).split('e+');
  const suffix = SUFFIXES[Math.floor(Number(exponent) / 3)];
  if (suffix === undefined) return `${digits}e${exponent}`;
  const shift = Number(exponent) % 3;
  return formatNumber(Number(digits) * 10 ** shift, 2 - shift) + suffix;
}

export function shortTime(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? t('{minutes} min', { minutes })
    : t('{hours} h {minutes} min', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
