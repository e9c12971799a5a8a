/**
 * The service worker. It keeps what has been used, and Favourites, so a game that was opened
 * or kept plays offline. Pages come from the network whenever there is one, so a deploy shows at once,
 * while a tab from before it still finds the files that it has already used.
 */
import { API_BASE, GAME_FILES_ROOT } from '@playloft/contracts';
import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import {
  CacheFirst,
  NetworkFirst,
  StaleWhileRevalidate,
  type StrategyOptions,
} from 'workbox-strategies';
import { KEPT_CACHE } from '../../../shared/device/keptCache';
import { showPushes } from './push';
import { SHELL_PATH } from './shell';

declare const self: { skipWaiting(): Promise<void>; registration: ServiceWorkerRegistration };

function cache(cacheName: string, maxEntries: number): StrategyOptions {
  const matchOptions = { ignoreVary: true };
  const expiry = new ExpirationPlugin({ maxEntries, matchOptions, purgeOnQuotaError: true });
  return { cacheName, matchOptions, plugins: [expiry] };
}

function ownPath(pattern: RegExp): (route: { url: URL; sameOrigin: boolean }) => boolean {
  return ({ url, sameOrigin }) => sameOrigin && pattern.test(url.pathname);
}

interface Navigation {
  request: Request;
  event: Event & { preloadResponse?: Promise<Response | undefined> };
}

/** A network that accepts requests and never answers is waited for this long, if there is a kept copy. */
const PATIENCE_S = 2.5;
/** After that, the page's reads do not each wait again. */
const SILENCE_MS = 15_000;
/** Downloads, the API's reference and uploaded games, for which the app cannot stand in. */
const NOT_THE_APP = new RegExp(`^(/api|${GAME_FILES_ROOT})/`);

let silentUntilMs = 0;

/** That of the address's language, if its first segment is one. */
async function keptShell({ url }: Request): Promise<Response | undefined> {
  const [, prefix] = new URL(url).pathname.split('/');
  const options = { ignoreVary: true };
  return (
    (await caches.match(`/${prefix}${SHELL_PATH}`, options)) ?? caches.match(SHELL_PATH, options)
  );
}

async function pageOrShell({ request, event }: Navigation): Promise<Response> {
  const page = (async () => (await event.preloadResponse) ?? fetch(request))();
  if (NOT_THE_APP.test(new URL(request.url).pathname)) return page;
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_S * 1000));
  const answer = await Promise.race([page, patience]).catch(() => undefined);
  silentUntilMs = answer ? 0 : Date.now() + SILENCE_MS;
  return answer ?? (await keptShell(request)) ?? page;
}

const reads = cache('reads', 400);
const freshRead = new NetworkFirst({ ...reads, networkTimeoutSeconds: PATIENCE_S });
const keptRead = new StaleWhileRevalidate(reads);

registerRoute(({ request }) => request.mode === 'navigate', pageOrShell);
registerRoute(ownPath(/^(\/[\w-]+)?\/index\.html$/), new NetworkFirst(cache('shell', 10)));
registerRoute(ownPath(/^\/assets\//), new CacheFirst(cache('assets', 1000)));
registerRoute(
  ownPath(/^\/(covers\/|avatars\/|looks\/|brand\/|fonts\/|favicon)/),
  new StaleWhileRevalidate(cache('pictures', 600)),
);
// Only GETs are routed, and a GET's answer never depends on who asks.
registerRoute(
  ({ url }) => url.pathname.startsWith(API_BASE),
  (options) => (Date.now() < silentUntilMs ? keptRead : freshRead).handle(options),
);

setCatchHandler(
  async ({ request }) =>
    (await caches.match(request, { cacheName: KEPT_CACHE, ignoreVary: true })) ?? Response.error(),
);

// A page is then asked for while the worker starts, and the server knows that the app is here.
addEventListener('activate', () => void self.registration.navigationPreload?.enable());
showPushes();
void self.skipWaiting();
clientsClaim();
