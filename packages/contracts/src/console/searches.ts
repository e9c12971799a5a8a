import * as z from 'zod';
import type { CallTable } from '../call';
import { MAX_QUERY_LENGTH } from '../catalogue/listings';
import { nothing } from '../fields';
import { paged, searching } from './fields';

const missedSearch = z.object({
  query: z.string(),
  count: z.int(),
  last_day: z.iso.date(),
  found: z.boolean().describe('A game answers it now.'),
  first_game: z.string().nullable().describe('The name of the first game that it is given now.'),
});

export type MissedSearch = z.output<typeof missedSearch>;

export const searchCalls = {
  'admin/list_missed_searches': {
    summary: 'The searches that found nothing, the commonest first',
    access: 'admin',
    request: searching,
    response: z.object({ searches: z.array(missedSearch), ...paged }),
  },
  'admin/delete_missed_search': {
    summary: 'Take a search off that list',
    access: 'admin',
    request: z.object({ query: z.string().max(2 * MAX_QUERY_LENGTH) }),
    response: nothing,
  },
} as const satisfies CallTable;
