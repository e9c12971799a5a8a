export const FLAGS = [
  'coins',
  'event',
  'blog',
  'store',
  'referral',
  'achievements',
  'quests',
] as const;

export type Flag = (typeof FLAGS)[number];
