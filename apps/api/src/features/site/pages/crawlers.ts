/** The files that search engines and ad buyers look for. */
import {
  blogPath,
  eventPath,
  gamePath,
  listingPath,
  LISTINGS,
  plainPath,
  productPath,
  STANDING_PAGES,
  tagPath,
} from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import escapeHtml from 'escape-html';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../../../platform/failure';
import { offeredLanguages } from '../../../platform/words/languages';
import type { Services } from '../../../services';
import { totalOf } from '../../games/catalogue/listings';
import { shelvesFor } from '../../games/catalogue/snapshot';
import { offeredTags } from '../../games/catalogue/tags/pages';
import { findArticles } from '../articles/articles';
import { readAdsTxt } from '../../games/feeds/ads-txt';
import { productsForSale } from '../../store/products';
import { adClientOf } from '../settings/ads';
import { fixedPages } from './resolve';

const MAX_SITEMAP_URLS = 50_000;
const GOOGLE_CERTIFICATION_ID = 'f08c47fec0942fa0';

async function indexedPaths(services: Services): Promise<string[]> {
  const { db, config } = services;
  const design = services.design.current();
  const [shelves, articles, events, products] = await Promise.all([
    shelvesFor(db),
    findArticles(services, { kind: 'blog' }),
    config.flags.event ? db.event.findMany({ select: { id: true } }) : [],
    config.flags.store ? productsForSale(config, db) : [],
  ]);
  const listings = [...LISTINGS, ...design.own_listings.map(({ slug }) => slug)];
  const paths = [
    '/',
    ...fixedPages(services).flatMap(({ path, description }) => (description ? [path] : [])),
    ...design.pages.filter((slug) => !STANDING_PAGES.includes(slug)).map((slug) => `/${slug}`),
    ...listings.filter((listing) => totalOf(services, shelves, listing) > 0).map(listingPath),
    ...offeredTags(shelves).map(({ slug }) => tagPath(slug)),
    ...articles.map(({ card }) => blogPath(card.slug)),
    ...events.map(({ id }) => eventPath(id)),
    ...products.map(({ slug }) => productPath(slug)),
    ...shelves.cardsIn('all-games').map(({ slug }) => gamePath(slug)),
  ];
  const unlisted = new Set(
    design.head_tags
      .filter(({ noindex, canonical }) => noindex || canonical)
      .map(({ path }) => plainPath(path)),
  );
  const listed = unlisted.size > 0 ? paths.filter((path) => !unlisted.has(plainPath(path))) : paths;
  const untranslated = new Set(articles.map(({ card }) => blogPath(card.slug)));
  const translated = listed.filter((path) => !untranslated.has(path));
  return offeredLanguages(design).flatMap(({ prefix }) =>
    prefix ? translated.map((path) => prefix + path) : listed,
  );
}

function lines(...texts: string[]): string {
  return `${texts.join('\n')}\n`;
}

export async function crawlerRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { PUBLIC_URL } = services.config;

  function listOf(root: string, tag: string, paths: string[]): string {
    return lines(
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
      paths
        .map((path) => `<${tag}><loc>${escapeHtml(PUBLIC_URL + path)}</loc></${tag}>`)
        .join('\n'),
      `</${root}>`,
    );
  }

  // Past the most that one sitemap may hold, it becomes an index of numbered parts.
  app.get('/sitemap.xml', async ({ query }, reply) => {
    const paths = await indexedPaths(services);
    const parts = Math.ceil(paths.length / MAX_SITEMAP_URLS);
    const part = Number(Object(query).part);
    reply.type('application/xml; charset=utf-8');
    if (parts > 1 && !part) {
      const addresses = range(parts).map((index) => `/sitemap.xml?part=${index + 1}`);
      return listOf('sitemapindex', 'sitemap', addresses);
    }
    const first = ((part || 1) - 1) * MAX_SITEMAP_URLS;
    return listOf('urlset', 'url', paths.slice(first, first + MAX_SITEMAP_URLS));
  });

  // The API's calls stay open, since a crawler needs them to draw a page.
  app.get('/robots.txt', async () =>
    lines('User-agent: *', 'Disallow: /api/docs', '', `Sitemap: ${PUBLIC_URL}/sitemap.xml`),
  );

  app.get('/ads.txt', async () => {
    const publisher = adClientOf(services).replace('ca-', '');
    const own = publisher && `google.com, ${publisher}, DIRECT, ${GOOGLE_CERTIFICATION_ID}`;
    const sellers = [own, await readAdsTxt(services.db)].flatMap((text) => text || []);
    if (sellers.length === 0) throw notFound('This site sells no ads');
    return lines(...sellers);
  });
}
