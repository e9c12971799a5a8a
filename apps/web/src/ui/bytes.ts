import { LOCALE } from './format';

const MEGABYTE = 1024 * 1024;

export function formatBytes(bytes: number): string {
  if (bytes < MEGABYTE) return `${Math.ceil(bytes / 1024)} KB`;
  return `${(bytes / MEGABYTE).toLocaleString(LOCALE, { maximumFractionDigits: 1 })} MB`;
}
