import type { ArticleCard } from '@playloft/contracts';
import { t } from '../../../messages';
import type { Article, Prisma } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { LISTED, toTile } from '../../games/catalogue/games';

/** Articles name settings as `{{site}}`, so that they stay true when a setting changes. */
export function fillIn(text: string, { config, design }: Services): string {
  const { name: siteName, company_name } = design.current();
  const values = new Map<string, string | number>([
    ['site', siteName],
    ['company', company_name || t('the operator of {siteName}', { siteName })],
    ['daily_coin_cap', config.DAILY_COIN_CAP],
    ['child_age', config.CHILD_AGE],
  ]);
  return text.replaceAll(/\{\{(\w+)\}\}/g, (whole, name: string) =>
    String(values.get(name) ?? whole),
  );
}

/** The published articles that match, newest first. */
export async function findArticles(
  services: Services,
  where: Prisma.ArticleWhereInput,
): Promise<{ card: ArticleCard; markdown: string }[]> {
  const { db, clock } = services;
  const now = clock.now();
  const articles = await db.article.findMany({
    where: { ...where, publishedAt: { lte: now } },
    orderBy: [{ publishedAt: 'desc' }, { slug: 'desc' }],
  });
  const slugs = articles.flatMap(({ gameSlug }) => gameSlug ?? []);
  const games = await db.game.findMany({ where: { ...LISTED, slug: { in: slugs } } });

  function cardOf(article: Article): ArticleCard {
    const game = games.find(({ slug }) => slug === article.gameSlug);
    return {
      slug: article.slug,
      title: fillIn(article.title, services),
      summary: fillIn(article.summary, services),
      published_at: article.publishedAt.toISOString(),
      game: game ? toTile(game, now) : null,
    };
  }
  return articles.map((article) => ({
    card: cardOf(article),
    markdown: fillIn(article.markdown, services),
  }));
}
