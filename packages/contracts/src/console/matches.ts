import * as z from 'zod';
import type { CallTable } from '../call';
import { nothing } from '../fields';
import { matchSummary } from '../together/matches';
import { roomId } from '../together/rooms';
import { paged, reason, searching } from './fields';

export const managedMatchCalls = {
  'admin/list_matches': {
    summary: 'The matches that are open or being played, newest first, by game, player or code',
    access: 'moderator',
    request: searching,
    response: z.object({
      matches: z.array(matchSummary),
      ...paged,
    }),
  },
  'admin/end_match': {
    summary: 'End a match, with no result',
    access: 'moderator',
    request: z.object({ match_id: roomId('match_id'), reason }),
    response: nothing,
  },
} as const satisfies CallTable;
