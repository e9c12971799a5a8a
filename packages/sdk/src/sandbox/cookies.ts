/** `document.cookie`, for a frame whose own cookies the browser refuses. Paths are not told apart. */
import { entriesUnder, PREFIXES } from '../protocol';
import type { Keeper } from './keeper';

export interface KeptCookie {
  pair: string;
  /** Null for one that names no end. */
  expiresAt: number | null;
}

const MAX_COOKIE_LENGTH = 4096;

function expiryOf(cookie: string): number | null {
  const [, seconds] = /;\s*max-age\s*=\s*(-?\d+)/i.exec(cookie) ?? [];
  if (seconds) return Date.now() + Number(seconds) * 1000;
  const time = Date.parse(/;\s*expires\s*=([^;]*)/i.exec(cookie)?.[1] ?? '');
  return Number.isNaN(time) ? null : time;
}

function isAlive({ expiresAt }: KeptCookie): boolean {
  return expiresAt === null || expiresAt > Date.now();
}

export function standInForCookies(keeper: Pick<Keeper, 'entries' | 'write'>): void {
  Object.defineProperty(document, 'cookie', {
    configurable: true,
    get: () =>
      entriesUnder<KeptCookie>(keeper.entries, PREFIXES.cookie)
        .flatMap(([, cookie]) => (isAlive(cookie) ? cookie.pair : []))
        .join('; '),
    set(text: unknown) {
      const [pair = ''] = String(text).split(';');
      if (pair.length > MAX_COOKIE_LENGTH) return;
      const name = pair.slice(0, Math.max(0, pair.indexOf('='))).trim();
      const cookie = { pair: pair.trim(), expiresAt: expiryOf(String(text)) };
      keeper.write([[PREFIXES.cookie + name, isAlive(cookie) ? cookie : undefined]]);
    },
  });
}
