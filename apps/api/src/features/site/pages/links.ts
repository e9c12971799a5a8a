/** Whether the links that staff write into banners, menus and articles lead anywhere on this site. */
import { gamePath, lastSegment } from '@playloft/contracts';
import { refusal } from '../../../platform/failure';
import { isStorable } from '../../../platform/http/input';
import type { Services } from '../../../services';
import { LISTED } from '../../games/catalogue/games';
import { redirectFrom } from './redirects';
import { resolvePath } from './resolve';

/** Home is always there. Files and the API are not pages, so `resolvePath` cannot judge them. */
const UNJUDGED = /^\/$|^\/api\/|\.\w+$/;

/** Undefined for a link that is not to a page of this site. */
function pagePathOf({ config }: Services, link: string): string | undefined {
  const url = URL.parse(link, config.PUBLIC_URL);
  if (url?.origin !== new URL(config.PUBLIC_URL).origin) return undefined;
  if (UNJUDGED.test(url.pathname)) return undefined;
  const path = url.pathname.replace(/\/$/, '');
  try {
    return isStorable(decodeURI(path)) ? decodeURI(path) : path;
  } catch {
    // A broken escape, which names no page as it stands either.
    return path;
  }
}

/** Those of the links that would show a visitor "Page not found" just now. */
export async function deadLinks(services: Services, links: string[]): Promise<string[]> {
  const local = [...new Set(links)].flatMap((link) => {
    const path = pagePathOf(services, link);
    return path ? { link, path } : [];
  });
  if (local.length === 0) return [];

  // Most are to games, and one query settles all of those.
  const slug = { in: local.map(({ path }) => lastSegment(path)) };
  const games = await services.db.game.findMany({
    where: { ...LISTED, slug },
    select: { slug: true },
  });
  const gamePaths = new Set(games.map((game) => gamePath(game.slug)));
  const dead = [];
  for (const { link, path } of local) {
    const isKnown = gamePaths.has(path) || redirectFrom(services.design.current().redirects, path);
    if (!isKnown && !(await resolvePath(services, path))) dead.push(link);
  }
  return dead;
}

/** Refuses a mistyped link. One to a draft or a scheduled article may wait for it, unseen. */
export async function checkLinks(services: Services, links: string[]): Promise<void> {
  const { db, clock } = services;
  for (const link of await deadLinks(services, links)) {
    const slug = lastSegment(pagePathOf(services, link) ?? '');
    const awaited =
      (await db.game.count({ where: { slug, NOT: LISTED } })) +
      (await db.article.count({ where: { slug, publishedAt: { gt: clock.now() } } }));
    if (awaited === 0) throw refusal(`The link ${link} leads to no page of this site`);
  }
}

/** A draft will do, since what refers to it shows it only once it is published. */
export async function checkGameSlug({ db }: Services, slug: string): Promise<void> {
  if (!(await db.game.count({ where: { slug } }))) throw refusal(`There is no game "${slug}"`);
}
