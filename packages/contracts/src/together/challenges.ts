import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { asPlayer, instant, navigate } from '../fields';
import { gameOptions, runLog } from '../runs/calls';
import { asGuest, person, roomId, roomToken } from './rooms';

const MOST_LISTED = 50;
const RUN_BYTES = 2 * 1024 * 1024;

const challengeId = roomId('challenge_id');
const recording = { ticks: z.int().min(0), log: runLog };
const token = roomToken.optional().describe('From an earlier answer about this challenge.');

const attempt = person.extend({ score: z.int(), tries: z.int() });

const summary = z.object({
  challenge_id: z.string(),
  game,
  challenger: attempt,
  answers: z.array(attempt).describe('Each friend’s best, highest first.'),
  created_at: instant,
});

const challenge = summary.extend({
  opens_at: instant.nullable().describe('Set while its course is still that of a contest.'),
  course: z
    .object({
      seed: z.int(),
      level: z.int(),
      options: gameOptions,
      rules_version: z.int(),
      casual: z.boolean(),
      ghost: z.object(recording).nullable().describe('Unless it would give the course away.'),
    })
    .nullable()
    .describe('Null before `opens_at`, and once the game’s rules have changed.'),
});

const receipt = z.object({
  challenge_id: z.string(),
  url: z.string(),
  token: z.string(),
  nickname: z.string().describe('What she is called without an account.'),
  score: z.int(),
});

export type ChallengeLink = z.output<typeof challenge>;
export type ChallengeSummary = z.output<typeof summary>;
export type ChallengeReceipt = z.output<typeof receipt>;

export const challengeLinkCalls = {
  'challenges/create': {
    summary: 'Make a link to a finished run’s course and score',
    access: 'anyone',
    once: true,
    maxBytes: RUN_BYTES,
    request: asGuest.extend({
      navigate,
      seed: z.int32(),
      level: z.int().default(1),
      options: gameOptions.default({}),
      casual: z.boolean().default(false).describe('Undos and hints were free, as for a visitor.'),
      ...recording,
    }),
    response: receipt,
  },
  'challenges/get': {
    summary: 'A challenge, with its course and everyone’s scores',
    access: 'anyone',
    request: asPlayer.extend({ challenge_id: challengeId, token }),
    response: challenge,
  },
  'challenges/answer': {
    summary: 'Hand in a run on a challenge’s course. The best of a friend’s tries stands',
    access: 'anyone',
    once: true,
    maxBytes: RUN_BYTES,
    request: asGuest.extend({ challenge_id: challengeId, token, ...recording }),
    response: receipt,
  },
  'challenges/list_mine': {
    summary: 'The challenges that the caller’s account or these tokens made or answered',
    access: 'anyone',
    request: asPlayer.extend({ tokens: z.array(roomToken).max(MOST_LISTED).default([]) }),
    response: z.object({ challenges: z.array(summary) }),
  },
} as const satisfies CallTable;

export type ChallengeLinkCallPath = keyof typeof challengeLinkCalls;
