/** Numbers and dates in the site's language and the visitor's own time zone. */
import { spoken } from '@playloft/engine/words';
import { t } from '../messages';

/** Digits are 0 to 9 in every language, as they are in the games. */
export const LOCALE = `${spoken().tag}-u-nu-latn`;

/** For whole numbers. */
export function formatNumber(value: number): string {
  return spoken().number(Math.round(value));
}

/** "A and B". */
export function formatAnd(items: string[]): string {
  return new Intl.ListFormat(LOCALE).format(items);
}

/** For the console, which is in English. */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatDay(instant: string): string {
  return new Date(instant).toLocaleDateString(LOCALE, { dateStyle: 'medium' });
}

export function formatMoment(instant: string): string {
  return new Date(instant).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
}

/** In its two largest units, such as "3d 4h" or "12m 05s". */
export function formatTimeLeft(leftMs: number): string {
  const seconds = Math.max(0, Math.ceil(leftMs / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const padded = (count: number): string => String(count % 60).padStart(2, '0');
  if (hours >= 24)
    return t('{days}d {hours}h', { days: Math.floor(hours / 24), hours: hours % 24 });
  return hours > 0
    ? t('{hours}h {minutes}m', { hours, minutes: padded(minutes) })
    : t('{minutes}m {seconds}s', { minutes, seconds: padded(seconds) });
}
