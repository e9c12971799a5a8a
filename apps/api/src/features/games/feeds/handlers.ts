import type { FeedPreview } from '@playloft/contracts';
import { type Feed, given, type Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { discard } from '../../../platform/files/discard';
import type { Handlers } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { audited, attributionOf } from '../../people/staff/audit';
import { checkCategories } from '../catalogue/own-categories';
import { readAdsTxt, writeAdsTxt } from './ads-txt';
import type { CategoryMap } from './categories';
import { type FeedPage, kindOfFirstPage } from './document';
import { keepFeedFile, previewOf, toFeed } from './feeds';
import { queueImport } from './importing';
import { firstPage } from './pages';

async function preview({ db }: Services, feed: Feed, page: FeedPage): Promise<FeedPreview> {
  return {
    feed: await toFeed(db, feed),
    ...previewOf(feed.kind, page, feed.categoryMap as CategoryMap),
  };
}

export const feedHandlers = {
  async 'admin/list_feeds'(_request, { db }) {
    const feeds = await db.feed.findMany({ orderBy: { id: 'asc' } });
    return { feeds: await Promise.all(feeds.map((feed) => toFeed(db, feed))) };
  },

  async 'admin/upload_feed'(request, context) {
    const { feed, page } = await keepFeedFile(
      context,
      attributionOf(context),
      context.file,
      request,
    );
    return preview(context, feed, page);
  },

  async 'admin/add_feed'({ name, url }, context) {
    const page = await firstPage(context, { url, fileKey: null });
    const kind = kindOfFirstPage(page);
    const feed = await audited(
      context,
      { action: 'add', subject: ({ id }) => `feed ${id}` },
      (tx: Transaction) => tx.feed.create({ data: { name: name ?? kind, kind, url } }),
    );
    return preview(context, feed, page);
  },

  async 'admin/preview_feed'({ id }, context) {
    const feed = await context.db.feed.findUniqueOrThrow({ where: { id } });
    return preview(context, feed, await firstPage(context, feed));
  },

  'admin/edit_feed': ({ id, name, publish, category_map, refresh_hours, was }, context) =>
    audited(
      context,
      {
        action: 'edit',
        subject: `feed ${id}`,
        was,
        read: async (tx) => toFeed(tx, await tx.feed.findUniqueOrThrow({ where: { id } })),
      },
      async (tx) => {
        const choices = Object.entries(category_map ?? {}).map(([key, choice]) => [
          key.toLowerCase(),
          choice,
        ]);
        // A category that was deleted since it was chosen may stay.
        const known = Object.values(
          (await tx.feed.findUniqueOrThrow({ where: { id } })).categoryMap as CategoryMap,
        );
        const added = Object.values(category_map ?? {}).flatMap((choice) =>
          choice && !known.includes(choice) ? choice : [],
        );
        checkCategories(context.design.current(), added);
        const categoryMap: CategoryMap | undefined = category_map && Object.fromEntries(choices);
        const data = given({ name, publish, categoryMap, refreshHours: refresh_hours });
        const feed = await tx.feed.update({ where: { id }, data });
        if (feed.refreshHours && !feed.url)
          throw refusal('Only a feed with an address can be refreshed');
        return toFeed(tx, feed);
      },
    ),

  'admin/import_feed': ({ id }, context) =>
    audited(context, { action: 'import', subject: `feed ${id}` }, async (tx) => {
      await queueImport(context, tx, id);
      return toFeed(tx, await tx.feed.findUniqueOrThrow({ where: { id } }));
    }),

  async 'admin/delete_feed'({ id, games }, context) {
    const action = games ? 'delete with its games' : 'delete';
    await audited(context, { action, subject: `feed ${id}` }, async (tx) => {
      // An import holds this lock for each batch, and stops when it finds its feed gone.
      await tx.$executeRaw`SELECT FROM catalogue_edition FOR UPDATE`;
      if (games) await tx.game.deleteMany({ where: { feedId: id } });
      const { fileKey } = await tx.feed.delete({ where: { id } });
      if (fileKey) await discard(context, tx, fileKey);
    });
    return {};
  },

  'admin/get_ads_txt': async (_request, { db }) => ({ text: await readAdsTxt(db) }),

  async 'admin/set_ads_txt'({ text }, context) {
    await audited(context, { action: 'edit', subject: 'ads.txt' }, (tx) => writeAdsTxt(tx, text));
    return {};
  },
} satisfies Partial<Handlers>;
