import { blogPath, type CheckedRequestOf, type ManagedArticle } from '@playloft/contracts';
import { type Article, given, type Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { checkGameSlug, checkLinks } from '../pages/links';
import { audited } from '../../people/staff/audit';
import { linksIn, MOST_LINKS } from '../articles/markdown';

function toManaged({ gameSlug, publishedAt, ...article }: Article): ManagedArticle {
  return { ...article, game_slug: gameSlug, published_at: publishedAt.toISOString() };
}

/** Only what this edit adds is checked, so that a link which has died since blocks no other change. */
async function checkReferences(
  services: Services,
  { slug, game_slug, markdown }: CheckedRequestOf<'admin/save_article'>,
): Promise<void> {
  const stored = await services.db.article.findUnique({ where: { slug } });
  if (game_slug && game_slug !== stored?.gameSlug) await checkGameSlug(services, game_slug);
  const known = new Set(linksIn(stored?.markdown ?? ''));
  const links = linksIn(markdown);
  const added = links.filter((link) => !known.has(link) && link !== blogPath(slug));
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
    const { slug, is_new, game_slug, published_at, was, ...text } = request;
    await checkReferences(context, request);
    return audited(
      context,
      {
        action: is_new ? 'create' : 'edit',
        subject: `article ${slug}`,
        was,
        read: is_new
          ? undefined
          : async (tx) => toManaged(await tx.article.findUniqueOrThrow({ where: { slug } })),
      },
      async (tx) => {
        if (is_new) {
          const data = { ...text, slug, kind: 'blog' as const, publishedAt: context.clock.now() };
          const { count } = await tx.article.createMany({ data, skipDuplicates: true });
          if (count === 0) throw refusal(`The slug "${slug}" is taken by another article`);
        }
        // A legal page must never vanish, so it cannot be scheduled.
        const { kind } = await tx.article.findUniqueOrThrow({ where: { slug } });
        const publishedAt = kind === 'blog' ? published_at : undefined;
        const data = { ...text, ...given({ gameSlug: game_slug, publishedAt }) };
        return toManaged(await tx.article.update({ where: { slug }, data }));
      },
    );
  },

  async 'admin/delete_article'({ slug }, context) {
    await audited(context, { action: 'delete', subject: `article ${slug}` }, async (tx) => {
      const { kind, title } = await tx.article.findUniqueOrThrow({ where: { slug } });
      if (kind === 'page') throw refusal(`${title} can be edited, but not deleted`);
      await tx.article.delete({ where: { slug } });
    });
    return {};
  },

  'admin/list_openings': async (_request, { db }) => ({
    openings: await db.opening.findMany({ orderBy: { id: 'asc' } }),
  }),

  'admin/save_opening'({ id, role = null, was, ...fields }, context) {
    const data = { ...fields, role };
    return audited(
      context,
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
    await audited(
      context,
      { action: 'delete', subject: ({ name }) => `opening ${name}` },
      (tx: Transaction) => tx.opening.delete({ where: { id } }),
    );
    return {};
  },
} satisfies Partial<Handlers>;
