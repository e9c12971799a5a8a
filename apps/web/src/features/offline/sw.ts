/**
 * The service worker. It keeps what has been used and nothing more, so a game that was opened
 * plays offline. Pages come from the network whenever there is one, so a deploy shows at once,
 * while a tab from before it still finds the files that it has already used.
 */
import { API_BASE } from '@playloft/contracts';
import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { registerRoute } from 'workbox-routing';
import {
  CacheFirst,
  NetworkFirst,
  StaleWhileRevalidate,
  type StrategyOptions,
} from 'workbox-strategies';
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

async function pageOrShell({ request, event }: Navigation): Promise<Response> {
  try {
    return (await event.preloadResponse) ?? (await fetch(request));
  } catch {
    return (await caches.match(SHELL_PATH, { ignoreVary: true })) ?? Response.error();
  }
}

registerRoute(({ request }) => request.mode === 'navigate', pageOrShell);
registerRoute(SHELL_PATH, new NetworkFirst(cache('shell', 1)));
registerRoute(ownPath(/^\/assets\//), new CacheFirst(cache('assets', 1000)));
registerRoute(
  ownPath(/^\/(covers\/|avatars\/|favicon)/),
  new StaleWhileRevalidate(cache('pictures', 600)),
);
// Only GETs are routed, and a GET's answer never depends on who asks.
registerRoute(
  ({ url }) => url.pathname.startsWith(API_BASE),
  new NetworkFirst(cache('reads', 400)),
);

// A page is then asked for while the worker starts, and the server knows that the app is here.
addEventListener('activate', () => void self.registration.navigationPreload?.enable());
void self.skipWaiting();
clientsClaim();
