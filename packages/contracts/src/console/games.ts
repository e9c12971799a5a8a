import * as z from 'zod';
import type { CallTable } from '../call';
import { frame } from '../catalogue/calls';
import { blankOr, instant, nothing, requiredText, rowId } from '../fields';
import { GAME_SIDE_PX, ORIENTATIONS } from '../hosting/frame';
import { GAME_SOURCES, UPLOAD_LIMITS } from './constants';
import {
  byId,
  categories,
  category,
  httpsUrl,
  image,
  paged,
  paging,
  searching,
  slug,
  time,
  undoable,
  was,
  words,
} from './fields';

function side(label: string): z.ZodNullable<z.ZodInt> {
  const { least, most } = GAME_SIDE_PX;
  const message = `${label} must be a whole number from ${least} to ${most}`;
  return z.int(message).min(least, message).max(most, message).nullable();
}

/** What an added game's files or feed say of it. Null where they do not. */
const traits = z.object({
  width: side('Width'),
  height: side('Height'),
  orientation: z.enum(ORIENTATIONS).nullable(),
  works_on_phones: z.boolean().nullable(),
  author: z.string().nullable(),
});

const managedGame = z.object({
  id: z.int(),
  source: z.enum(GAME_SOURCES),
  slug: z.string(),
  name: z.string(),
  description: z.string(),
  instructions: z.string().describe('How to play. A built-in game brings its own.'),
  image: z.string(),
  categories,
  tags: z.array(z.string()),
  other_names: z.array(z.string()).describe('Searches read them, and no page shows them.'),
  hidden: z.boolean().describe('A draft is a hidden game.'),
  barred: z.boolean().describe('The rules for the site’s audience leave it out, hidden or not.'),
  embeddable: z
    .boolean()
    .describe('Other sites may show it, if it is built in and the site allows that.'),
  editors_pick: z.boolean(),
  published_at: instant.describe('Until then it is coming soon.'),
  plays: z.int(),
  embed_url: z.string().nullable(),
  frame: frame.nullable().describe('Plays it, hidden or not. Null for a built-in game.'),
  engine: z.enum(['html5', 'unity', 'godot']).nullable(),
  warnings: z.array(z.string()).describe('What may not work in an upload.'),
  ...traits.shape,
});

export type ManagedGame = z.output<typeof managedGame>;

const name = requiredText('Name', 100);
const description = blankOr(requiredText('Description', 5000));
const instructions = blankOr(requiredText('Instructions', 5000));
const ids = z.array(rowId).max(1000);

export const gameFilter = z.object({
  query: searching.shape.query,
  source: z.enum(GAME_SOURCES).optional(),
  category: category.optional(),
  tag: z.string().max(100).optional().describe('In any spelling.'),
  hidden: z.boolean().optional(),
  feed_id: rowId.optional(),
  ids: ids.optional(),
});
export type GameFilter = z.output<typeof gameFilter>;

export const gameCalls = {
  'admin/list_games': {
    summary: 'The catalogue in the operator’s order, hidden games included',
    access: 'admin',
    request: paging.extend(gameFilter.shape),
    response: z.object({ games: z.array(managedGame), ...paged }),
  },
  'admin/get_game': {
    summary: 'One game',
    access: 'admin',
    request: byId,
    response: managedGame,
  },
  'admin/edit_game': {
    summary: 'Change the fields that are sent. A feed never overwrites them afterwards',
    access: 'admin',
    request: byId.extend({
      was,
      name: name.optional(),
      slug: slug.optional().describe('The old one stays as an alias. A built-in game’s is fixed.'),
      description,
      instructions,
      image: image.optional(),
      categories: categories.optional(),
      tags: words('Tags').optional(),
      other_names: words('Other names').optional(),
      hidden: z.boolean().optional(),
      editors_pick: z.boolean().optional(),
      embeddable: z.boolean().optional(),
      published_at: time.optional(),
      embed_url: httpsUrl('The embed address').optional(),
      ...traits.partial().shape,
      author: blankOr(requiredText('Author', 100)),
    }),
    response: managedGame.extend(undoable.shape),
  },
  'admin/order_games': {
    summary: 'Put these games first, in this order. The rest keep theirs',
    access: 'admin',
    request: z.object({ ids }),
    response: undoable,
  },
  'admin/set_games_hidden': {
    summary: 'Publish or hide the listed games, and all of a feed’s',
    access: 'admin',
    request: z.object({ ids: ids.default([]), feed_id: rowId.optional(), hidden: z.boolean() }),
    response: undoable.extend({ changed: z.int() }),
  },
  'admin/delete_game': {
    summary: 'Delete an uploaded or embedded game. Others can only be hidden',
    access: 'admin',
    request: byId,
    response: undoable,
  },
  'admin/upload_game': {
    summary:
      'Add the game in a zip or one HTML page as a draft, or with `id` replace an upload’s files',
    access: 'admin',
    upload: true,
    maxBytes: UPLOAD_LIMITS.zipBytes,
    request: z.object({
      id: rowId.optional(),
      name: name.optional().describe('Without it, the title of the game’s page.'),
    }),
    response: managedGame,
  },
  'admin/embed_game': {
    summary: 'Add a game that another site hosts, as a draft. The address is not fetched',
    once: true,
    access: 'admin',
    request: z.object({
      name,
      embed_url: httpsUrl('The embed address'),
      description,
      instructions,
      image: image.optional(),
      categories: categories.default([]),
    }),
    response: managedGame,
  },
  'admin/upload_picture': {
    summary: 'Store a picture in every shape of a cover',
    access: 'admin',
    upload: true,
    maxBytes: UPLOAD_LIMITS.pictureBytes,
    request: nothing,
    response: z.object({
      image: z.string().describe('For a game or a product.'),
      src: z.string().describe('The path of its wide shape, for a banner or an app game.'),
    }),
  },
} as const satisfies CallTable;
