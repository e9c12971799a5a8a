import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { CATEGORIES } from '../catalogue/listings';
import { asPlayer, instant, navigate } from '../fields';
import { worded } from '../worded';
import { QUEST_KINDS, QUEST_PERIODS, TIERS } from './levels';

/** All that is needed to name and to draw an achievement. */
const badge = z.object({
  id: z.string().describe('Unique within its game.'),
  navigate: z.string().nullable().describe('Its game’s slug. Null for one across the site.'),
  name: worded(),
  description: worded(),
  tier: z.enum(TIERS),
  emblem: z
    .enum(['win', 'score', 'level', 'flawless', 'feat', 'runs', 'games', 'days', 'quests'])
    .describe('The kind of thing that it asks for.'),
  goal: z.int().describe('How many of them. 1 for what is simply done or not.'),
  coins: z.int(),
  points: z.int().describe('Towards her level.'),
});

export const achievement = badge.extend({
  earned_at: instant.nullable(),
  progress: z.int().describe('Towards `goal`. In a game, the nearest that one run has come.'),
  rarity: z
    .number()
    .nullable()
    .describe(
      'The share of its game’s players who have it, from 0 to 1. Null while there are none.',
    ),
});

const quest = z.object({
  id: z.int(),
  period: z.enum(QUEST_PERIODS),
  title: worded(),
  kind: z.enum(QUEST_KINDS),
  category: z.enum(CATEGORIES).nullable(),
  goal: z.int(),
  coins: z.int(),
  points: z.int(),
  progress: z.int(),
  done_at: instant.nullable(),
  ends_at: instant,
  games: z.array(game).describe('Some that would advance it, those new to the caller first.'),
});

/** What a run earned besides its own coins. */
export const earnings = z.object({
  badges: z.array(badge),
  quests: z.array(quest.pick({ title: true, coins: true, points: true })),
});

export const playerLevel = z.object({
  level: z.int(),
  points: z.int().describe('From achievements and quests.'),
});

export type Badge = z.output<typeof badge>;
export type Achievement = z.output<typeof achievement>;
export type Quest = z.output<typeof quest>;
export type Earnings = z.output<typeof earnings>;
export type PlayerLevel = z.output<typeof playerLevel>;

export const progressCalls = {
  'user/get_achievements': {
    summary: 'Every achievement, or one game’s, with how far the caller has come',
    access: 'read',
    flag: 'achievements',
    request: asPlayer.extend({ navigate: navigate.optional() }),
    response: z.object({ achievements: z.array(achievement), games: z.array(game) }),
  },
  'user/claim_achievements': {
    summary:
      'Have a run that was not recorded replayed for its achievements. A repeat earns nothing',
    flag: 'achievements',
    maxBytes: 2 * 1024 * 1024,
    request: asPlayer.extend({
      navigate,
      rules_version: z.int(),
      seed: z.int32(),
      level: z.int(),
      options: z.record(z.string().max(40), z.string().max(40)),
      ticks: z.int().min(0),
      log: z.array(z.tuple([z.int().min(0), z.unknown()])),
    }),
    response: z.object({ badges: z.array(badge).describe('Those that are new to her.') }),
  },
  'user/note_world_achievements': {
    summary: 'Say which achievements the caller’s world has. They earn no coins',
    flag: 'achievements',
    request: asPlayer.extend({ navigate, ids: z.array(z.string().max(80)).max(20) }),
    response: z.object({ badges: z.array(badge).describe('Those that are new to her.') }),
  },
  'user/get_quests': {
    summary: 'Today’s three quests and the week’s one, with how far the caller has come',
    access: 'read',
    flag: 'quests',
    request: asPlayer,
    response: z.object({ quests: z.array(quest) }),
  },
  'user/get_level': {
    summary: 'The caller’s level',
    request: asPlayer,
    response: playerLevel,
  },
} as const satisfies CallTable;
