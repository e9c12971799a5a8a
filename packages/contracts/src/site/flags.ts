export const FLAGS = ['coins', 'event', 'blog', 'store', 'referral'] as const;

export type Flag = (typeof FLAGS)[number];
