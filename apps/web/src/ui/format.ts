/** Numbers and dates in the site's language and the visitor's own time zone. */
const LOCALE = 'en';

/** For whole numbers. The first use of `toLocaleString` holds a slow phone up for 0.15 s. */
export function formatNumber(value: number): string {
  return String(Math.round(value)).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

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
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours > 0 ? `${hours}h ${padded(minutes)}m` : `${minutes}m ${padded(seconds)}s`;
}
