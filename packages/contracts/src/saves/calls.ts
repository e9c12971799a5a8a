import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { asPlayer, navigate } from '../fields';

const MAX_SAVES = 10_000;
const MAX_FAVOURITES = 1000;
/** A million bytes, in base64. */
const MAX_PACKED_LENGTH = 1_333_336;

const save = z.object({
  slug: z.string().max(200),
  level: z.int32().min(1),
  score: z.int32().min(0),
  stars: z.int().min(0).max(3),
  won: z.boolean(),
});

export type Save = z.output<typeof save>;

const games = z.array(z.string().max(200)).max(MAX_FAVOURITES).default([]);

const worldCopy = z.object({
  version: z.int32().min(1).describe('Of the game’s format for its worlds.'),
  packed: z
    .string()
    .min(1)
    .max(MAX_PACKED_LENGTH)
    .regex(/^[\w+/=]+$/)
    .describe('The world’s JSON, gzipped, in base64.'),
});

const revision = z.int32().min(0);
const writer = z
  .string()
  .regex(/^[\w-]{1,64}$/)
  .describe('A random name for the device.');

export const saveCalls = {
  'user/sync_saves': {
    summary: 'Merge a device’s progress, keeping the better of each field, and get all of it',
    maxBytes: 1024 * 1024,
    request: asPlayer.extend({
      saves: z.array(save).max(MAX_SAVES).default([]),
      only: z.string().max(200).optional().describe('A slug, to get that game’s progress alone.'),
    }),
    response: z.object({ saves: z.array(save) }),
  },
  'user/get_world': {
    summary: 'The caller’s world in a game that keeps one, and the copy that was last set aside',
    request: asPlayer.extend({ navigate }),
    response: z.object({
      world: worldCopy.extend({ revision, writer, aside: worldCopy.nullable() }).nullable(),
    }),
  },
  'user/put_world': {
    summary: 'Save a world over the revision that was read, or over the same writer’s last save',
    maxBytes: MAX_PACKED_LENGTH + 64 * 1024,
    request: asPlayer.extend({
      navigate,
      ...worldCopy.shape,
      revision: revision.describe('The revision that it grew from, or 0.'),
      writer,
      displaces: z.boolean().default(false).describe('Sets the account’s copy aside first.'),
    }),
    response: z.object({
      revision: revision
        .nullable()
        .describe('Null if the account keeps a copy that it has not seen.'),
    }),
  },
  'user/sync_favourites': {
    summary: 'Add and remove favourites by slug or path, and get all of them, oldest first',
    request: asPlayer.extend({ add: games, remove: games }),
    response: z.object({ favourites: z.array(game) }),
  },
} as const satisfies CallTable;
