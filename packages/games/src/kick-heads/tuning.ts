/** The pitch, the balls and the cups. The grass is at y = 0 with y down; speeds are for one tick. */
import { t } from './messages';

export const PITCH = { halfWidth: 270, ceiling: -330, goalLine: 226, crossbar: -108 };
export const PLAYER = {
  headRadius: 25,
  neck: 26,
  bodyRadius: 15,
  speed: 3.3,
  jump: 8.2,
  gravity: 0.42,
};
export const KICK = { ticks: 20, liveTicks: 9, reach: 30, speed: 8.6, fireSpeed: 12.5 };
export const MATCH = { ticks: 2700, extraTicks: 1800, goalPauseTicks: 80 };

export const ROUNDS = [
  { name: t('Quarter-final'), ball: t('Match ball'), radius: 11, gravity: 0.2, bounce: 0.74 },
  { name: t('Semi-final'), ball: t('Beach ball'), radius: 15, gravity: 0.13, bounce: 0.8 },
  { name: t('Final'), ball: t('Golden ball'), radius: 10, gravity: 0.24, bounce: 0.86 },
];

export const POWERS = ['giant', 'frost', 'fire', 'wall'] as const;
export type Power = (typeof POWERS)[number];
export const POWER_TICKS: Record<Power, number> = { giant: 480, frost: 130, fire: 480, wall: 360 };
export const PRIZE = { everyTicks: 540, radius: 20, giantGrowth: 1.45 };

export interface Skill {
  /** How often it looks at the ball. */
  reactionTicks: number;
  /** Its share of a player's running speed. A slower one also jumps and kicks more feebly. */
  pace: number;
}

export const CUPS = {
  playground: { worth: 0.5, skill: { reactionTicks: 52, pace: 0.3 } },
  bronze: { worth: 1, skill: { reactionTicks: 34, pace: 0.46 } },
  silver: { worth: 2, skill: { reactionTicks: 16, pace: 0.7 } },
  gold: { worth: 3, skill: { reactionTicks: 3, pace: 1 } },
  legends: { worth: 4, skill: { reactionTicks: 3, pace: 1 } },
} satisfies Record<string, { worth: number; skill: Skill }>;
export type Cup = keyof typeof CUPS | 'friend';

export type HeroId = 'rio' | 'juno' | 'boomer' | 'hops' | 'moose';

/** Each is a multiple of Rio's. */
interface Knack {
  speed: number;
  jump: number;
  kick: number;
  head: number;
}

const KNACKS: Record<HeroId, Knack> = {
  rio: { speed: 1, jump: 1, kick: 1, head: 1 },
  juno: { speed: 1.22, jump: 1, kick: 0.92, head: 0.92 },
  boomer: { speed: 0.9, jump: 0.95, kick: 1.25, head: 1 },
  hops: { speed: 1, jump: 1.17, kick: 0.92, head: 1 },
  moose: { speed: 0.88, jump: 0.92, kick: 1, head: 1.22 },
};

export const knackOf = (hero: HeroId = 'rio'): Knack => KNACKS[hero];

/** In multiples of a short match. A goal is worth as much less. */
export const LENGTHS = { short: 1, medium: 2, long: 4 };

export type Options = { cup: Cup; hero: HeroId; length: keyof typeof LENGTHS };
