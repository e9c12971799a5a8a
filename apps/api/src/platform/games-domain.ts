/** The domain under which each upload has an origin of its own, as `g{id}.` and that domain. */
import { getDomain } from 'tldts';

export interface GamesDomain {
  url: string;
  /** Hosts under one registered domain can set each other's cookies, and keep storage in Safari. */
  isSameSite: boolean;
}

export const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

/** Undefined for `localhost` and for an IP address. */
function siteOf(url: string): string | undefined {
  return getDomain(url, { allowPrivateDomains: true }) ?? undefined;
}

/** Browsers resolve every name under `localhost` by themselves, so a local site needs no setting. */
export function gamesDomainOf(
  gamesUrl: string | undefined,
  publicUrl: string,
): GamesDomain | undefined {
  const url = new URL(gamesUrl ?? publicUrl);
  if (LOOPBACK_HOSTS.includes(url.hostname)) {
    url.hostname = 'localhost';
    return { url: url.origin, isSameSite: false };
  }
  if (!gamesUrl) return undefined;

  const isSameSite = siteOf(gamesUrl) === siteOf(publicUrl);
  // Only over https can a login's cookie be kept from subdomains, and an IP address has none.
  const isUsable = siteOf(gamesUrl) && (!isSameSite || publicUrl.startsWith('https:'));
  if (isUsable) return { url: gamesUrl, isSameSite };
  // The production compose file passes PUBLIC_URL, whatever that is.
  if (gamesUrl === publicUrl) return undefined;
  throw new Error(
    'GAMES_URL must be on a domain of its own, or under that of an https PUBLIC_URL.',
  );
}
