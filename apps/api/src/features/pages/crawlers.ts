/** The files that search engines and ad buyers look for. */
import { blogPath, eventPath, gamePath, listingPath, LISTINGS } from '@playloft/contracts';
import escapeHtml from 'escape-html';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../../platform/failure';
import type { Services } from '../../services';
import { LISTED, OPERATORS_ORDER } from '../catalogue/games';
import { countListings } from '../catalogue/listings';
import { findArticles } from '../content/articles';
import { fixedPages } from './resolve';

const MAX_SITEMAP_URLS = 50_000;
const GOOGLE_CERTIFICATION_ID = 'f08c47fec0942fa0';

async function indexedPaths(services: Services): Promise<string[]> {
  const { db, config } = services;
  const [totalOf, articles, events, games] = await Promise.all([
    countListings(services),
    findArticles(services, { kind: 'blog' }),
    config.flags.event ? db.event.findMany({ select: { id: true } }) : [],
    db.game.findMany({ where: LISTED, select: { slug: true }, orderBy: OPERATORS_ORDER }),
  ]);
  return [
    '/',
    ...fixedPages(services).flatMap(({ path, description }) => (description ? [path] : [])),
    ...LISTINGS.filter((listing) => totalOf(listing) > 0).map(listingPath),
    ...articles.map(({ card }) => blogPath(card.slug)),
    ...events.map(({ id }) => eventPath(id)),
    ...games.map(({ slug }) => gamePath(slug)),
  ].slice(0, MAX_SITEMAP_URLS);
}

function lines(...texts: string[]): string {
  return `${texts.join('\n')}\n`;
}

export async function crawlerRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { PUBLIC_URL, ADSENSE_CLIENT } = services.config;

  app.get('/sitemap.xml', async (_request, reply) => {
    const paths = await indexedPaths(services);
    reply.type('application/xml; charset=utf-8');
    return lines(
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      paths.map((path) => `<url><loc>${escapeHtml(PUBLIC_URL + path)}</loc></url>`).join('\n'),
      '</urlset>',
    );
  });

  // The API's calls stay open, since a crawler needs them to draw a page.
  app.get('/robots.txt', async () =>
    lines('User-agent: *', 'Disallow: /api/docs', '', `Sitemap: ${PUBLIC_URL}/sitemap.xml`),
  );

  app.get('/ads.txt', async () => {
    if (!ADSENSE_CLIENT) throw notFound('This site sells no ads');
    const publisher = ADSENSE_CLIENT.replace('ca-', '');
    return lines(`google.com, ${publisher}, DIRECT, ${GOOGLE_CERTIFICATION_ID}`);
  });
}
