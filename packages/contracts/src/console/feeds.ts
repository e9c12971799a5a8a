import * as z from 'zod';
import type { CallTable } from '../call';
import { instant, nothing, requiredText, rowId } from '../fields';
import { FEED_KINDS, UPLOAD_LIMITS } from './constants';
import { byId, categories, category, was } from './fields';

const MAX_ADS_TXT_LENGTH = 200_000;

const categoryMap = z
  .record(z.string().max(100), category.nullable())
  .describe('The operator’s choices, by the feed’s own names in lower case. Null drops one.');

const problem = z.object({
  row: z.int().describe('Counted from 1. In a CSV, the row that a spreadsheet shows.'),
  message: z.string(),
});

const report = z.object({
  read: z.int().describe('Rows so far.'),
  total: z.int().nullable().describe('Null until the last page of an address has come.'),
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  refused: z.int(),
  problems: z.array(problem).describe('The first hundred refused rows.'),
});

const feed = z.object({
  id: z.int(),
  name: z.string(),
  kind: z.enum(FEED_KINDS),
  url: z.string().nullable().describe('Null for a file.'),
  category_map: categoryMap,
  publish: z.boolean().describe('Whether new games skip being drafts.'),
  refresh_hours: z.int().nullable(),
  status: z.enum(['idle', 'queued', 'importing', 'failed']),
  error: z.string().nullable(),
  report: report.nullable().describe('Of the import under way, or else of the last.'),
  imported_at: instant.nullable(),
  games: z.int(),
  drafts: z.int(),
});

const preview = z.object({
  feed,
  rows: z.int().describe('In the file, or in the first page of an address.'),
  sample: z.array(
    z.object({
      name: z.string(),
      description: z.string(),
      image: z.string().nullable(),
      embed_url: z.string(),
      categories,
    }),
  ),
  categories: z.array(
    z.object({ name: z.string(), games: z.int(), category: category.nullable() }),
  ),
  problems: z.array(problem),
});

export type Feed = z.output<typeof feed>;
export type FeedPreview = z.output<typeof preview>;
export type FeedReport = z.output<typeof report>;

const name = requiredText('Name', 100).optional();

export const feedCalls = {
  'admin/list_feeds': {
    summary: 'Every feed, with the progress of its import',
    access: 'admin',
    request: nothing,
    response: z.object({ feeds: z.array(feed) }),
  },
  'admin/upload_feed': {
    summary: 'Keep a feed’s file and preview it, or with `id` replace one’s. It imports nothing',
    access: 'admin',
    upload: true,
    maxBytes: UPLOAD_LIMITS.feedBytes,
    request: z.object({ id: rowId.optional(), name }),
    response: preview,
  },
  'admin/add_feed': {
    summary: 'Keep a feed’s address and preview its first page. It imports nothing',
    once: true,
    access: 'admin',
    request: z.object({
      name,
      url: z.url({ protocol: /^https?$/, error: 'Please enter the feed’s address' }).max(2000),
    }),
    response: preview,
  },
  'admin/preview_feed': {
    summary: 'Preview a feed with its saved mapping',
    access: 'admin',
    request: byId,
    response: preview,
  },
  'admin/edit_feed': {
    summary: 'Change the fields that are sent',
    access: 'admin',
    request: byId.extend({
      name,
      category_map: categoryMap.optional(),
      publish: z.boolean().optional(),
      refresh_hours: z.int().min(1).max(720).nullable().optional().describe('Null for never.'),
      was,
    }),
    response: feed,
  },
  'admin/import_feed': {
    summary: 'Start an import in the background. admin/list_feeds shows its progress',
    access: 'admin',
    request: byId,
    response: feed,
  },
  'admin/delete_feed': {
    summary: 'Forget a feed. With `games`, its games go too',
    access: 'admin',
    request: byId.extend({ games: z.boolean().default(false) }),
    response: nothing,
  },
  'admin/get_ads_txt': {
    summary: 'The operator’s lines of /ads.txt',
    access: 'admin',
    request: nothing,
    response: z.object({ text: z.string() }),
  },
  'admin/set_ads_txt': {
    summary: 'Replace the operator’s lines of /ads.txt, which distributors ask for',
    access: 'admin',
    maxBytes: 4 * MAX_ADS_TXT_LENGTH,
    request: z.object({
      text: z.string().max(MAX_ADS_TXT_LENGTH, `ads.txt may have ${MAX_ADS_TXT_LENGTH} characters`),
    }),
    response: nothing,
  },
} as const satisfies CallTable;
