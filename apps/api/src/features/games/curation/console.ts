import type { ManagedGame } from '@playloft/contracts';
import { type Game, given, type Transaction } from '../../../platform/database/client';
import type { Handlers } from '../../../platform/http/handler';
import { readPage } from '../../../platform/paging';
import type { Services } from '../../../services';
import { checkCategories, isCategory } from '../catalogue/own-categories';
import { frameOf, warningsOf } from '../hosting/frames';
import { storePicture } from '../hosting/pictures';
import { deleteGame } from './deleting';
import { gamesMatching } from './filter';
import { changeGames } from './patches';
import { addUpload } from './uploads';
import { audited, attributionOf } from '../../people/staff/audit';
import { editRows } from '../../people/staff/rows';
import { addGame, editGame, getManagedGame, reserveGameId } from './editing';
import { OPERATORS_ORDER } from '../catalogue/games';
import { reorder } from './order';

function toManaged({ config, arcade, design }: Services, game: Game): ManagedGame {
  const { id, source, slug, name, image, hidden, plays, engine } = game;
  const meta = arcade.metas.find((candidate) => candidate.slug === slug);
  return {
    id,
    source,
    slug,
    name,
    description: game.description ?? meta?.description ?? '',
    instructions: game.instructions ?? '',
    image,
    categories: game.categories.filter((name) => isCategory(design.current(), name)),
    tags: game.tags,
    other_names: game.otherNames,
    hidden,
    barred: game.barred,
    embeddable: game.embeddable,
    editors_pick: game.editorsPick,
    published_at: game.publishedAt.toISOString(),
    plays,
    embed_url: game.embedUrl,
    frame: frameOf(config, game),
    engine,
    warnings: warningsOf(config, game),
    width: game.width,
    height: game.height,
    orientation: game.orientation,
    works_on_phones: game.worksOnPhones,
    author: game.author,
  };
}

export const gameConsole = {
  async 'admin/list_games'({ limit, cursor, ...filter }, context) {
    const where = await gamesMatching(context.db, filter);
    const { rows, next_cursor } = await readPage({ limit, cursor }, (window) =>
      context.db.game.findMany({ where, orderBy: OPERATORS_ORDER, ...window }),
    );
    const games = rows.map((game) => toManaged(context, game));
    return { games, total: await context.db.game.count({ where }), next_cursor };
  },

  'admin/get_game': async ({ id }, context) =>
    toManaged(context, await getManagedGame(context.db, id)),

  'admin/edit_game': ({ was, ...edit }, context) =>
    editRows(
      context,
      { table: 'games', ids: [edit.id] },
      {
        action: 'edit',
        subject: ({ slug }) => `game ${slug}`,
        was,
        read: async (tx) => toManaged(context, await getManagedGame(tx, edit.id)),
      },
      async (tx: Transaction) => toManaged(context, await editGame(context, tx, edit)),
    ),

  'admin/order_games': ({ ids }, context) => reorder(context, 'games', ids),

  'admin/set_games_hidden'({ ids, feed_id, hidden }, context) {
    const OR = [{ id: { in: ids } }, ...(feed_id ? [{ feedId: feed_id }] : [])];
    return changeGames(context, hidden ? 'hide' : 'publish', { OR, hidden: !hidden }, () => ({
      hidden,
    }));
  },

  'admin/delete_game': deleteGame,

  'admin/upload_game': async (request, context) =>
    toManaged(context, await addUpload(context, attributionOf(context), context.file, request)),

  'admin/embed_game': ({ name, embed_url, ...rest }, context) =>
    audited(
      context,
      { action: 'embed', subject: ({ slug }) => `game ${slug}` },
      async (tx: Transaction) => {
        checkCategories(context.design.current(), rest.categories);
        const id = await reserveGameId(tx);
        const game = { ...given(rest), id, name, source: 'embed' as const, embedUrl: embed_url };
        return toManaged(context, await addGame(context, tx, game));
      },
    ),

  async 'admin/upload_picture'(_request, context) {
    const picture = await storePicture(context.files, context.file);
    return audited(
      context,
      { action: 'upload', subject: `picture ${picture.image}` },
      async () => picture,
    );
  },
} satisfies Partial<Handlers>;
