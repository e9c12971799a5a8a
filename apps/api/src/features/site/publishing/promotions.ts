/** The console's calls for home's banners and the games of /moregames. */
import type { ManagedAppGame } from '@playloft/contracts';
import { type AppGame, type Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { checkGameSlug, checkLinks, deadLinks } from '../pages/links';
import { editRows } from '../../people/staff/rows';
import { OPERATORS_ORDER } from '../../games/catalogue/games';
import { reorder } from '../../games/curation/order';

const omit = { position: true } as const;

function toManaged({ googleLink, appleLink, ...game }: AppGame): ManagedAppGame {
  return { ...game, googlelink: googleLink, applink: appleLink };
}

export const promotionConsole = {
  async 'admin/list_banners'(_request, context) {
    const banners = await context.db.banner.findMany({ omit, orderBy: OPERATORS_ORDER });
    return {
      banners,
      dead_links: await deadLinks(
        context,
        banners.map(({ link }) => link),
      ),
    };
  },

  async 'admin/save_banner'({ id, was, ...data }, context) {
    await checkLinks(context, [data.link]);
    return editRows(
      context,
      { table: 'banners' },
      {
        action: id ? 'edit' : 'create',
        subject: `banner ${data.alt}`,
        was,
        read: id ? (tx) => tx.banner.findUnique({ where: { id }, omit }) : undefined,
      },
      async (tx) => {
        if (id) return tx.banner.update({ where: { id }, data, omit });
        const { _max } = await tx.banner.aggregate({ _max: { position: true } });
        return tx.banner.create({ data: { ...data, position: (_max.position ?? 0) + 1 }, omit });
      },
    );
  },

  'admin/order_banners': ({ ids }, context) => reorder(context, 'banners', ids),

  async 'admin/delete_banner'({ id }, context) {
    const { change_id } = await editRows(
      context,
      { table: 'banners' },
      { action: 'delete', subject: ({ alt }) => `banner ${alt}` },
      (tx: Transaction) => tx.banner.delete({ where: { id } }),
    );
    return { change_id };
  },

  'admin/list_app_games': async (_request, { db }) => ({
    games: (await db.appGame.findMany({ orderBy: { id: 'asc' } })).map(toManaged),
  }),

  async 'admin/save_app_game'(request, context) {
    const { id, name, slug, image = null, web = null, googlelink = null, applink = null } = request;
    if (!(slug ?? web ?? googlelink ?? applink)) throw refusal('Give it a game’s slug, or a link');
    const stored = id ? await context.db.appGame.findUnique({ where: { id } }) : null;
    if (slug && slug !== stored?.slug) await checkGameSlug(context, slug);
    if (web && web !== stored?.web) await checkLinks(context, [web]);
    const data = { name, slug: slug ?? '', image, web, googleLink: googlelink, appleLink: applink };
    const entry = {
      action: id ? 'edit' : 'create',
      subject: `app game ${name}`,
      was: request.was,
      read: id
        ? async (tx: Transaction) =>
            toManaged(await tx.appGame.findUniqueOrThrow({ where: { id } }))
        : undefined,
    };
    return editRows(context, { table: 'app_games' }, entry, async (tx) =>
      toManaged(
        await (id ? tx.appGame.update({ where: { id }, data }) : tx.appGame.create({ data })),
      ),
    );
  },

  async 'admin/delete_app_game'({ id }, context) {
    const { change_id } = await editRows(
      context,
      { table: 'app_games' },
      { action: 'delete', subject: ({ name }) => `app game ${name}` },
      (tx: Transaction) => tx.appGame.delete({ where: { id } }),
    );
    return { change_id };
  },
} satisfies Partial<Handlers>;
