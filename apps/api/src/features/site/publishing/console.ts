import { blogPath, type CheckedRequestOf } from '@playloft/contracts';
import { given, type Transaction } from '../../../platform/database/client';
import { notFound, refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { undoably } from '../../people/staff/changes';
import { checkUnchanged } from '../../people/staff/edits';
import { checkGameSlug, checkLinks } from '../pages/links';
import { editRows } from '../../people/staff/rows';
import { linksIn, MOST_LINKS } from '../articles/markdown';
import { readArticle, toManaged, writeArticle } from './articles';

/** Only what this edit adds is checked, so that a link which has died since blocks no other change. */
async function checkReferences(
  services: Services,
  { slug, game_slug, markdown }: CheckedRequestOf<'admin/save_article'>,
): Promise<void> {
  const stored = await services.db.article.findUnique({ where: { slug } });
  if (game_slug && game_slug !== stored?.gameSlug) await checkGameSlug(services, game_slug);
  const known = new Set(linksIn(stored?.markdown ?? ''));
  const links = linksIn(markdown);
  const added = links.filter(
    (link) => !known.has(link) && link !== blogPath(slug) && link !== `/${slug}`,
  );
  if (added.length > 0 && links.length > MOST_LINKS) {
    throw refusal(`Text must not link to more than ${MOST_LINKS} addresses`);
  }
  await checkLinks(services, added);
}

export const contentConsole = {
  async 'admin/list_articles'(_request, { db }) {
    const articles = await db.article.findMany({
      orderBy: [{ publishedAt: 'desc' }, { slug: 'asc' }],
    });
    return { articles: articles.map(toManaged) };
  },

  async 'admin/save_article'(request, context) {
    const { slug, is_new, kind, game_slug, published_at, was, ...text } = request;
    await checkReferences(context, request);
    const { change_id } = await undoably(context, async (tx) => {
      const stored = await readArticle(tx, slug);
      if (stored && is_new) throw refusal(`The slug "${slug}" is taken by "${stored.title}"`);
      if (!stored && !is_new) throw notFound('There is no such article');
      if (stored && was) checkUnchanged(was, stored);
      const start = stored ?? {
        slug,
        kind,
        game_slug: null,
        published_at: context.clock.now().toISOString(),
      };
      // A legal page must never vanish, so no page can be scheduled.
      const dated = given({
        game_slug,
        published_at: start.kind === 'blog' ? published_at : undefined,
      });
      const article = await writeArticle(tx, slug, { ...start, ...text, ...dated });
      return {
        action: is_new ? 'create' : 'edit',
        subject: `article ${slug}`,
        patches: { article },
      };
    });
    return {
      ...toManaged(await context.db.article.findUniqueOrThrow({ where: { slug } })),
      change_id,
    };
  },

  async 'admin/delete_article'({ slug }, context) {
    const { change_id } = await undoably(context, async (tx) => ({
      action: 'delete',
      subject: `article ${slug}`,
      patches: { article: await writeArticle(tx, slug, null) },
    }));
    return { change_id };
  },

  'admin/list_openings': async (_request, { db }) => ({
    openings: await db.opening.findMany({ orderBy: { id: 'asc' } }),
  }),

  'admin/save_opening'({ id, role = null, was, ...fields }, context) {
    const data = { ...fields, role };
    return editRows(
      context,
      { table: 'openings' },
      {
        action: id ? 'edit' : 'create',
        subject: `opening ${data.name}`,
        was,
        read: id ? (tx) => tx.opening.findUnique({ where: { id } }) : undefined,
      },
      (tx) => (id ? tx.opening.update({ where: { id }, data }) : tx.opening.create({ data })),
    );
  },

  async 'admin/delete_opening'({ id }, context) {
    const { change_id } = await editRows(
      context,
      { table: 'openings' },
      { action: 'delete', subject: ({ name }) => `opening ${name}` },
      (tx: Transaction) => tx.opening.delete({ where: { id } }),
    );
    return { change_id };
  },
} satisfies Partial<Handlers>;
