import * as z from 'zod';
import type { CallTable } from '../call';
import { gamesRow, readyRow, textRow, welcomeRow } from '../design/lists';
import { asPlayer, cursor, navigate, nextCursor, nothing, pageSize } from '../fields';
import { ORIENTATIONS } from '../hosting/frame';
import { gameName, worded } from '../worded';
import { CATEGORIES, findListing, LISTING_PAGE_SIZE, LISTINGS, MAX_QUERY_LENGTH } from './listings';
import { DEVICES, MOST_PLAYERS, TAG_GROUPS } from './tags';

export const game = z.object({
  id: z.union([z.int(), z.string()]).describe('A number, or `{id}-coin` for a coin variant.'),
  slug: z.string(),
  name: gameName,
  image: z.string().describe('A file name under /covers/.'),
  color: z.string().describe('The cover’s main colour, to show while it loads.'),
  navigate: z.string().describe('The slug, or the full path of a coin or event variant.'),
  isComingSoon: z.boolean(),
  category: z.array(z.enum([...CATEGORIES, 'Coin'])),
  outside: z.literal(true).optional().describe('Another site hosts it.'),
});

export const frame = z.object({
  url: z.string(),
  sandbox: z.string().describe('The frame’s attribute.'),
  provider: z
    .string()
    .nullable()
    .describe('The outside host, whose game loads after consent. Null for an upload.'),
  opaque_url: z
    .string()
    .nullable()
    .describe('An upload in the opaque sandbox, for a browser that cannot use its own origin.'),
  same_site: z.boolean().describe('Whether `url` is under the site’s own domain.'),
  threads_url: z
    .string()
    .nullable()
    .describe(
      'For an upload that needs threads: where it has them in a tab of its own, if anywhere.',
    ),
  threaded: z.boolean(),
  size: z
    .object({ width: z.int(), height: z.int() })
    .nullable()
    .describe('The window to give the game, scaled to fit. With null it fills the frame.'),
  orientation: z.enum(ORIENTATIONS).nullable(),
  works_on_phones: z.boolean().nullable(),
});

const tag = z.object({
  slug: z.string(),
  title: worded(z.string(), 'tag'),
  group: z.enum(TAG_GROUPS).describe('`subject` also holds the kinds of game.'),
});

const gameList = z.object({
  games: z.array(game),
  total: z.int(),
  next_cursor: nextCursor,
  approximate: z.boolean().describe('No game answers the query as typed: these are the nearest.'),
  corrected: z
    .string()
    .optional()
    .describe('The query with its slips put right, which these answer.'),
  about: worded().optional().describe('The operator’s words about a listing of her own.'),
  tag: tag.optional().describe('The one that was asked for, in its usual spelling.'),
});

const reaction = z.enum(['like', 'dislike']).nullable();

const reactions = z.object({ likes: z.int(), dislikes: z.int(), my_reaction: reaction });

const appGame = z.object({
  id: z.int(),
  name: gameName,
  image: z.string().nullable().describe('An absolute address.'),
  web: z.string().nullable(),
  googlelink: z.string().nullable(),
  applink: z.string().nullable(),
});

const gameDetails = game.extend({
  description: worded(),
  help: z.array(worded()),
  controls: z.object({ touch: worded(), mouse: worded(), keyboard: worded() }),
  coins: z.boolean().describe('Whether a logged-in player’s runs earn coins and rank.'),
  version: z.enum(['v1', 'v2']).describe('v2 is recorded play. A GET always says v1.'),
  frame: frame.optional().describe('Runs an uploaded or outside game. Others are built in.'),
  author: z.string().optional().describe('Who made an added game.'),
  embeddable: z.literal(true).optional().describe('Other sites may frame /embed/{slug}.'),
  own_categories: z.array(z.string()).optional().describe('Slugs of the site’s own listings.'),
  together: z.literal(true).optional().describe('It has matches or races.'),
  tags: z.array(tag).describe('Those that it shares with other games.'),
  related: z.array(game).describe('The most alike first.'),
  plays: z.int(),
  ...reactions.shape,
});

const shownRow = z.discriminatedUnion('kind', [
  readyRow,
  welcomeRow.extend({ picture: z.string().describe('Its path, or empty text.') }),
  gamesRow.omit({ source: true }).extend({ path: z.string(), games: z.array(game) }),
  textRow.extend({ dead_links: z.array(z.string()) }),
]);

const dashboard = z.object({
  games: z.array(game).describe('The first of `all-games`, in the operator’s order.'),
  total: z.int(),
  next_cursor: nextCursor.describe('Continues `games` in games/list_games.'),
  categories: z.array(
    z.object({
      category: z.enum(CATEGORIES),
      listing: z.enum(LISTINGS),
      total: z.int(),
      items: z.array(game),
    }),
  ),
  listings: z.array(z.object({ listing: z.string(), total: z.int() })),
  rows: z.array(shownRow).describe('Home, from top to bottom.'),
  tags: z.array(tag).describe('A few to begin with. games/list_tags has the rest.'),
  banners: z.array(z.object({ id: z.int(), src: z.string(), alt: worded(), link: z.string() })),
});

export type ShownRow = z.output<typeof shownRow>;
export type AppGame = z.output<typeof appGame>;
export type Game = z.output<typeof game>;
export type GameFrame = z.output<typeof frame>;
export type GameList = z.output<typeof gameList>;
export type GameDetails = z.output<typeof gameDetails>;
export type Tag = z.output<typeof tag>;
export type Dashboard = z.output<typeof dashboard>;

const listingInAnyCase = z
  .string()
  .max(MAX_QUERY_LENGTH)
  .transform((name) => findListing(name) ?? name.toLowerCase());

export const catalogueCalls = {
  'games/get_dashboard_details': {
    summary: 'What the home page shows',
    access: 'read',
    request: nothing,
    response: dashboard,
  },
  'games/list_games': {
    summary: 'A page of a listing, or of the games that match a query, the best first',
    access: 'read',
    request: z.object({
      listing: listingInAnyCase
        .default('all-games')
        .describe(`${LISTINGS.join(', ')}, or one of the site’s own.`),
      query: z.string().trim().max(MAX_QUERY_LENGTH).optional(),
      tag: z.string().max(MAX_QUERY_LENGTH).optional().describe('A tag’s slug, in any spelling.'),
      players: z.int().min(1).max(MOST_PLAYERS).optional().describe('Games for this many at once.'),
      device: z.enum(DEVICES).optional(),
      limit: pageSize(LISTING_PAGE_SIZE),
      cursor: cursor(),
    }),
    response: gameList,
  },
  'games/list_tags': {
    summary: 'The tags that several games share, the most used first',
    access: 'read',
    request: nothing,
    response: z.object({ tags: z.array(tag.extend({ total: z.int() })) }),
  },
  'games/record_missed_search': {
    summary: 'Count a search that found nothing. Only its words and the day are kept',
    access: 'anyone',
    request: z.object({ query: z.string().max(MAX_QUERY_LENGTH) }),
    response: nothing,
  },
  'games/get_game_details': {
    summary: 'One game, with its help text and related games',
    access: 'read',
    request: z.object({ navigate }),
    response: gameDetails,
  },
  'games/get_app_games': {
    summary: 'The games that are promoted with links to app stores',
    access: 'read',
    request: nothing,
    response: z.object({ games: z.array(appGame) }),
  },
  'games/record_play': {
    summary: 'Count a play. A player, or a visitor’s address, counts once a day for each game',
    access: 'anyone',
    request: z.object({ navigate }),
    response: nothing,
  },
  'games/update_user_game_reaction': {
    summary: 'Like or dislike a game, or with null take that back',
    request: asPlayer.extend({ navigate, reaction }),
    response: reactions,
  },
} as const satisfies CallTable;
