/** Serves the built web app, with each address's own head. */
import { randomBytes } from 'node:crypto';
import {
  CONSOLE_ROOT,
  GAME_FILE_LISTS_PATH,
  homeTitle,
  OFFLINE_FILES_PATH,
  PAGES,
  pageTitle,
} from '@playloft/contracts';
import escapeHtml from 'escape-html';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { t } from '../../../messages';
import { isUnavailable } from '../../../platform/database/client';
import { notFound } from '../../../platform/failure';
import { isStorable } from '../../../platform/http/input';
import { unknownCall } from '../../../platform/http/routes';
import { translateAnswer } from '../../../platform/words/answers';
import { wordsIn } from '../../../platform/words/languages';
import { AS_WRITTEN } from '../../../platform/words/words';
import type { Services } from '../../../services';
import { brandingOf } from './branding';
import { isFilePath, serveFiles } from './files';
import { headTags } from './head';
import { homePage } from './home-page';
import {
  catalogueLinks,
  languageAttributes,
  speakerSources,
  splitPrefix,
  translatePage,
} from './languages';
import { shownSettings } from './menus';
import type { Page, Redirect } from './page';
import { contentSecurityPolicy } from './policy';
import { locationOf, redirectFrom } from './redirects';
import { resolvePath } from './resolve';
import { sketchOf } from './sketch';
import {
  appSources,
  gameFileLists,
  gameFileTags,
  gameSources,
  HEAD_MARKER,
  ICON_TAGS,
  offlineFiles,
  preloadLinks,
  readWebBuild,
  SKETCH_MARKER,
  type WebBuild,
} from './web-build';

/** Sent by a browser whose service worker has kept the app. */
const RETURNING = 'service-worker-navigation-preload';

const NO_SCRIPT = t('The games on this site need JavaScript. Please turn it on and reload.');
const TOO_OLD = t(
  'This browser is too old for the games. They need Safari 15, Chrome 100 or Firefox 102, or a later one.',
);

function pathOf({ url }: FastifyRequest): string {
  return url.split('?')[0] ?? '/';
}

async function pageAt(services: Services, rawPath: string): Promise<Page | Redirect> {
  const { name: siteName, redirects } = services.design.current();
  const shell: Page = { title: homeTitle(siteName), path: '/' };
  if (rawPath === '/index.html') return shell;

  const path = decodeURI(rawPath).replace(/(.)\/$/, '$1');
  try {
    if (path === '/') return await homePage(services);
    const found = isStorable(path) ? await resolvePath(services, path) : undefined;
    if (found) return found;
    const to = redirectFrom(redirects, rawPath);
    if (to) return { to, isOwn: true };
    return { status: 404, title: pageTitle(PAGES.search.title, siteName), path: PAGES.search.path };
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    // The games need no database, so the app is still worth sending.
    return { ...shell, status: 503 };
  }
}

async function sendPage(
  reply: FastifyReply,
  page: Page,
  path: string,
  build: WebBuild,
  services: Services,
): Promise<FastifyReply> {
  const { words } = services;
  const site = translateAnswer(words, 'site/get_settings', await shownSettings(services));
  const design = services.design.current();
  const { iconTags, themeTags } = brandingOf(design);
  const [isConsole, isEmbedded] = [page.kind === 'console', page.kind === 'embed'];
  const nonce = site.adsense && !page.kind ? randomBytes(16).toString('base64') : undefined;
  const vouchFor = (html: string): string =>
    nonce ? html.replaceAll(/<script|<link rel="modulepreload"/g, `$& nonce="${nonce}"`) : html;
  // A browser that has the app draws at once, and may put her recent games above these covers.
  const sketch = reply.request.headers[RETURNING] ? '' : sketchOf(page, path, site, words);
  // A sketch has the line to itself, and the app is fetched once it is filled.
  const preloads = preloadLinks(build, [
    ...(sketch ? [] : appSources(build)),
    ...(page.gameSlug ? gameSources(build, page.gameSlug) : []),
    ...(sketch && !page.gameSlug ? [] : speakerSources(build, words)),
  ]);
  const catalogues = catalogueLinks(build, words, [
    ...(sketch ? [] : ['site']),
    ...(page.gameSlug ? ['player', `games/${page.gameSlug}`] : []),
  ]);
  const head = [
    ...(isConsole ? [] : themeTags),
    ...headTags(page, design, site, words),
    ...catalogues,
    ...(page.gameSlug ? gameFileTags(build, page.gameSlug) : []),
    ...preloads.map(vouchFor),
  ].join('\n');
  const html = vouchFor(build.template)
    .replace('lang="en"', languageAttributes(words))
    .replace(/(?<=<noscript>)[^<]+/, () => escapeHtml(words.say(NO_SCRIPT)))
    .replace(/(?<=<p class="too-old">)[^<]+/, () => escapeHtml(words.say(TOO_OLD)))
    .replace(ICON_TAGS, (builtIn) => iconTags ?? builtIn)
    .replace(SKETCH_MARKER, () => sketch)
    .replace(HEAD_MARKER, () => head);
  if (isEmbedded) reply.removeHeader('x-frame-options');
  return reply
    .code(page.status ?? 200)
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-cache')
    .header(
      'content-security-policy',
      contentSecurityPolicy(services.config, { nonce, isEmbedded }),
    )
    .header('vary', RETURNING)
    .send(html);
}

export async function pageRoutes(
  app: FastifyInstance,
  { services, webDir }: { services: Services; webDir: string },
): Promise<void> {
  const build = await readWebBuild(webDir);
  if (build) {
    await serveFiles(app, webDir, services.design);
    const files = offlineFiles(build);
    app.get(OFFLINE_FILES_PATH, async () => files);
    const lists = gameFileLists(build);
    app.get(GAME_FILE_LISTS_PATH, async () => lists);
  }

  app.route({
    method: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    url: '/*',
    async onRequest(request) {
      const isRead = request.method === 'GET' || request.method === 'HEAD';
      if (!isRead || request.url.startsWith('/api/')) throw unknownCall(request);
    },
    async handler(request, reply) {
      const fullPath = pathOf(request);
      const query = request.url.slice(fullPath.length);
      const { tag, path, isAlias } = splitPrefix(services.design.current(), fullPath);
      if (!build || isFilePath(path)) throw notFound('There is no such file');
      const isConsole = `${path}/`.startsWith(`${CONSOLE_ROOT}/`);
      const words = isConsole ? AS_WRITTEN : await wordsIn(services, tag);
      const speaking = { ...services, words };
      // Leading slashes would make the rest of the path another site's address.
      const page =
        isAlias || (isConsole && tag)
          ? { to: path.replace(/^[/\\]+/, '/'), isOwn: true }
          : await pageAt(speaking, path);
      if ('to' in page) {
        // A browser would otherwise keep a 301 for good.
        if (page.isOwn) reply.header('cache-control', 'no-cache');
        const to = /^\/(?!\/)/.test(page.to) ? words.prefix + page.to : page.to;
        return reply.redirect(locationOf(to, query, services.config.PUBLIC_URL), 301);
      }
      return sendPage(reply, translatePage(page, words), path, build, speaking);
    },
  });
}
