import * as z from 'zod';
import type { CallTable } from '../call';
import { byId, reason } from '../console/fields';
import { asPlayer, friendsOnly, navigate, nothing, pageSize, rowId } from '../fields';
import { SDK_LIMITS } from './limits';

/** A character takes up to three bytes. */
const MAX_SAVES_BYTES = 3 * SDK_LIMITS.savesLength + 64 * 1024;

const inGame = asPlayer.extend({ navigate });

const save = z.object({
  key: z.string().min(1).max(SDK_LIMITS.keyLength),
  json: z.string().max(SDK_LIMITS.savesLength).describe('The value, written as JSON.'),
});

const age = z
  .int()
  .min(0)
  .max(1e12)
  .default(0)
  .describe('How long ago it was saved. Without `follows`, the later save of a key wins.');

const follows = z
  .object({ revision: z.int32().min(0), tab: z.string().min(1).max(64) })
  .optional()
  .describe(
    'The revision that was read (0 for none), and a random name for the reader. It replaces only that revision, or a save of the same tab.',
  );

const entry = z.object({
  rank: z.int(),
  user_name: z.string(),
  avatar: z.string().nullable(),
  score: z.number(),
});

const board = z.object({
  verified: z.literal(false).describe('The game reported these scores, and nothing replayed them.'),
  entries: z.array(entry),
  me: entry.nullable(),
});

export type UnverifiedBoard = z.output<typeof board>;

export const sdkCalls = {
  'sdk/get_saves': {
    summary: 'What an added game has saved in the caller’s account',
    request: inGame,
    response: z.object({ saves: z.array(save.extend({ age_ms: z.int(), revision: z.int() })) }),
  },
  'sdk/put_saves': {
    summary: 'Save values for an added game in the caller’s account',
    maxBytes: MAX_SAVES_BYTES,
    request: inGame.extend({
      saves: z.array(save.extend({ age_ms: age, follows })).max(SDK_LIMITS.keys),
    }),
    response: z.object({
      overtaken: z.array(z.string()).describe('The keys that keep a newer save in place of these.'),
    }),
  },
  'sdk/submit_score': {
    summary: 'Post to an added game’s unverified board, which keeps the best. It earns no coins',
    request: inGame.extend({ score: z.number().min(-SDK_LIMITS.score).max(SDK_LIMITS.score) }),
    response: z.object({ best: z.number(), rank: z.int() }),
  },
  'sdk/get_board': {
    summary: 'The top of an added game’s unverified board',
    access: 'read',
    request: inGame.extend({ limit: pageSize(10), friends: friendsOnly }),
    response: board,
  },
  'admin/list_unverified_scores': {
    summary: 'The top hundred of an added game’s unverified board',
    access: 'admin',
    request: byId,
    response: z.object({ entries: z.array(entry.extend({ player_id: z.uuid() })) }),
  },
  'admin/delete_unverified_scores': {
    summary: 'Take one player’s score off an added game’s board, or without `player_id` all',
    access: 'admin',
    request: z.object({ id: rowId, player_id: z.uuid().optional(), reason }),
    response: nothing,
  },
} as const satisfies CallTable;
