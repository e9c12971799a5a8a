/** What an operator's redirects must not do: hide a page, go round in a circle, or lead nowhere. */
import {
  BRAND_ROOT,
  type Design,
  GAME_FILE_LISTS_PATH,
  GAME_FILES_ROOT,
  OFFLINE_FILES_PATH,
  plainPath,
} from '@playloft/contracts';
import { refusal } from '../../../platform/failure';
import { isStorable } from '../../../platform/http/input';
import type { Services } from '../../../services';
import { isFilePath } from '../pages/files';
import { checkLinks } from '../pages/links';
import { redirectFrom } from '../pages/redirects';
import { resolvePath } from '../pages/resolve';
import { repeatIn } from './editing';

type Redirects = Design['redirects'];

/** Browsers give up after about twenty, and search engines sooner. */
const MOST_HOPS = 5;

/** What the server answers before it looks for a page. */
const OWN_FOLDERS = ['/api', '/sdk', '/screenshots', BRAND_ROOT, GAME_FILES_ROOT];
const OWN_FILES = [
  ...'/ /index.html /healthz /readyz /robots.txt /sitemap.xml /ads.txt'.split(' '),
  ...'/sw.js /manifest.webmanifest /favicon.svg /social.jpg'.split(' '),
  OFFLINE_FILES_PATH,
  GAME_FILE_LISTS_PATH,
];

/** Undefined for an address on another site. */
function localPathOf({ config }: Services, link: string): string | undefined {
  const url = URL.parse(link, config.PUBLIC_URL);
  if (!url) throw refusal(`${link} is not an address`);
  return url.origin === config.PUBLIC_URL ? plainPath(url.pathname) : undefined;
}

function checkChain(services: Services, redirects: Redirects, from: string): void {
  const chain = [plainPath(from)];
  for (let to = redirectFrom(redirects, from); to;) {
    const next = localPathOf(services, to);
    if (!next) return;
    if (chain.includes(next))
      throw refusal(`These redirects make a loop: ${[...chain, next].join(' → ')}`);
    chain.push(next);
    to = redirectFrom(redirects, next);
  }
  if (chain.length > MOST_HOPS + 1)
    throw refusal(`These are more than ${MOST_HOPS} redirects in a row: ${chain.join(' → ')}`);
}

async function checkIsFree(services: Services, from: string): Promise<void> {
  const path = plainPath(from);
  const isServed =
    OWN_FILES.includes(path) ||
    isFilePath(path) ||
    OWN_FOLDERS.some((folder) => path.startsWith(`${folder}/`));
  if (isServed) throw refusal(`${from} is an address that the site itself needs`);
  const page = isStorable(path) ? await resolvePath(services, path) : undefined;
  if (page)
    throw refusal(
      `${from} is taken by ${'to' in page ? `an alias of ${page.to}` : `the page "${page.title}"`}`,
    );
}

/** Only new ones are looked up, so that a page which has gone since blocks no other change. */
export async function checkRedirects(services: Services, redirects: Redirects): Promise<void> {
  const twice = repeatIn(redirects.map(({ from }) => plainPath(from)));
  if (twice) throw refusal(`There is already a redirect from ${twice}`);
  const known = services.design.current().redirects;
  const added = redirects.filter(({ from, to }) => redirectFrom(known, from) !== to);
  for (const { from } of added) await checkIsFree(services, from);
  for (const { from } of redirects) checkChain(services, redirects, from);
  const ends = added
    .map(({ to }) => to)
    .filter((to) => !redirectFrom(redirects, localPathOf(services, to) ?? ''));
  await checkLinks(services, ends);
}
