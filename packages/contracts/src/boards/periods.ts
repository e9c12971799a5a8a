/** Days and weeks (from Monday) turn at 00:00 UTC. */
export const PERIODS = ['day', 'week', 'month', 'all'] as const;

export type Period = (typeof PERIODS)[number];
