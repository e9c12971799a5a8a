export const PLATFORMS = [
  'Android',
  'iOS',
  'Windows',
  'macOS',
  'ChromeOS',
  'Linux',
  'unknown',
] as const;

export type Platform = (typeof PLATFORMS)[number];
