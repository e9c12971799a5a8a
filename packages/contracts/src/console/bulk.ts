/** Work on many games at once. */
import * as z from 'zod';
import type { CallTable } from '../call';
import { nothing } from '../fields';
import { UPLOAD_LIMITS } from './constants';
import { categories, paged, searching, undoable, words } from './fields';
import { gameFilter } from './games';

const problem = z.object({
  row: z.int().describe('As a spreadsheet counts them.'),
  message: z.string(),
});

export const bulkCalls = {
  'admin/change_games': {
    summary: 'Publish, hide, tag or categorise every game that a filter selects',
    access: 'admin',
    request: z.object({
      filter: gameFilter,
      hidden: z.boolean().optional(),
      add_tags: words('Tags').default([]),
      remove_tags: words('Tags').default([]).describe('In any spelling.'),
      add_categories: categories.default([]),
      remove_categories: categories.default([]),
    }),
    response: undoable.extend({ changed: z.int() }),
  },
  'admin/list_tags': {
    summary: 'Every tag, hidden games’ too, the most used first',
    access: 'admin',
    request: searching,
    response: z.object({
      tags: z.array(z.object({ slug: z.string(), title: z.string(), games: z.int() })),
      ...paged,
    }),
  },
  'admin/export_games': {
    summary: 'The games that a filter selects, as CSV',
    access: 'admin',
    request: z.object({ filter: gameFilter.prefault({}) }),
    response: z.object({ file_name: z.string(), csv: z.string() }),
  },
  'admin/import_games': {
    summary: 'Change games from a CSV, by their slugs. Bad rows are listed, and the rest count',
    access: 'admin',
    upload: true,
    maxBytes: UPLOAD_LIMITS.feedBytes,
    request: nothing.extend({
      dry_run: z.boolean().default(false).describe('Only say what would happen.'),
    }),
    response: undoable.extend({
      changed: z.int(),
      unchanged: z.int(),
      refused: z.int(),
      problems: z.array(problem).describe('The first 200.'),
      changes: z
        .array(z.object({ slug: z.string(), columns: z.array(z.string()) }))
        .describe('The first 200.'),
      ignored_columns: z.array(z.string()),
    }),
  },
} as const satisfies CallTable;
