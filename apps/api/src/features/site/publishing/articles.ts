/** Writing an article or a page, in a way that can be undone. */
import { blogPath, type ManagedArticle, STANDING_PAGES } from '@playloft/contracts';
import type { Article, Transaction } from '../../../platform/database/client';
import { readDesign } from '../../../platform/design/stored';
import { refusal } from '../../../platform/failure';
import { checkSlugIsFree } from '../../games/catalogue/slugs';
import { type Patch, patchBetween } from '../../people/staff/changes';
import { redirectFrom } from '../pages/redirects';

export function toManaged({ gameSlug, publishedAt, ...article }: Article): ManagedArticle {
  return { ...article, game_slug: gameSlug, published_at: publishedAt.toISOString() };
}

export async function readArticle(db: Transaction, slug: string): Promise<ManagedArticle | null> {
  const article = await db.article.findUnique({ where: { slug } });
  return article && toManaged(article);
}

/** A redirect answers only where there is no page, so a new page would silently end it. */
export async function checkIsNotRedirected(tx: Transaction, path: string): Promise<void> {
  const to = redirectFrom((await readDesign(tx)).redirects, path);
  if (to) throw refusal(`${path} is taken by a redirect to ${to}. Remove that first.`);
}

/** With null, it deletes the article. */
export async function writeArticle(
  tx: Transaction,
  slug: string,
  after: ManagedArticle | null,
): Promise<Patch<string> | undefined> {
  const before = await readArticle(tx, slug);
  if (!after) {
    if (STANDING_PAGES.includes(slug))
      throw refusal(`${before?.title} can be edited, but not deleted`);
    await tx.article.delete({ where: { slug } });
    return patchBetween(slug, before, null);
  }
  if (!before && after.kind === 'page') await checkSlugIsFree(tx, slug);
  if (!before) await checkIsNotRedirected(tx, after.kind === 'page' ? `/${slug}` : blogPath(slug));
  const { game_slug: gameSlug, published_at: publishedAt, ...text } = after;
  const data = { ...text, gameSlug, publishedAt };
  await tx.article.upsert({ where: { slug }, create: data, update: data });
  return patchBetween(slug, before, await readArticle(tx, slug));
}
