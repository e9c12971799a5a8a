import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { asPlayer } from '../fields';

const MAX_SAVES = 10_000;
const MAX_FAVOURITES = 1000;

const save = z.object({
  slug: z.string().max(200),
  level: z.int32().min(1),
  score: z.int32().min(0),
  stars: z.int().min(0).max(3),
  won: z.boolean(),
});

export type Save = z.output<typeof save>;

const games = z.array(z.string().max(200)).max(MAX_FAVOURITES).default([]);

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
  'user/sync_favourites': {
    summary: 'Add and remove favourites by slug or path, and get all of them, oldest first',
    request: asPlayer.extend({ add: games, remove: games }),
    response: z.object({ favourites: z.array(game) }),
  },
} as const satisfies CallTable;
