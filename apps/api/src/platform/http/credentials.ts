/** How a token travels: as a Bearer header for API clients, and as a cookie for the site. */
// For its additions to Fastify's types.
import type {} from '@fastify/cookie';
import { API_BASE } from '@playloft/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY_MS, HOUR_MS, SECOND_MS } from '../clock';
import type { Config } from '../config';
import { Failure } from '../failure';

/** Players and staff log in apart, and one browser may hold both logins. */
export const LOGINS = {
  player: { cookie: 'playloft_login', path: '/', sameSite: 'lax', lastsMs: 30 * DAY_MS },
  staff: {
    cookie: 'playloft_staff',
    path: `${API_BASE}admin`,
    sameSite: 'strict',
    lastsMs: 12 * HOUR_MS,
  },
} as const;

export type LoginKind = keyof typeof LOGINS;

function isHttps({ PUBLIC_URL }: Config): boolean {
  return PUBLIC_URL.startsWith('https:');
}

/** No other host can set a cookie with this prefix, not even a game on a subdomain. */
export function cookieNameOf(config: Config, kind: LoginKind): string {
  return (isHttps(config) ? '__Host-' : '') + LOGINS[kind].cookie;
}

/** A browser attaches the cookie to any page's request, so the page must be one of ours. */
function isFromOurSite({ headers, host }: FastifyRequest, config: Config): boolean {
  const { origin, 'sec-fetch-site': fetchSite } = headers;
  if (origin === undefined) return fetchSite === undefined || fetchSite === 'same-origin';
  const known = [config.PUBLIC_URL, ...config.CORS_ORIGINS, `http://${host}`, `https://${host}`];
  return known.includes(origin);
}

export function readToken(
  request: FastifyRequest,
  config: Config,
  kind: LoginKind,
): string | undefined {
  const bearer = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (bearer) return bearer;
  // Browsers still hold logins under the bare name, which is safe while no game can set it.
  const bare = config.gamesDomain?.isSameSite ? undefined : request.cookies[LOGINS[kind].cookie];
  const cookie = request.cookies[cookieNameOf(config, kind)] ?? bare;
  if (cookie && !isFromOurSite(request, config)) {
    throw new Failure(403, 'This request came from another site');
  }
  return cookie;
}

export function writeLoginCookie(
  reply: FastifyReply,
  config: Config,
  kind: LoginKind,
  token: string | null,
): void {
  const { path, sameSite, lastsMs } = LOGINS[kind];
  reply.setCookie(cookieNameOf(config, kind), token ?? '', {
    // The prefix allows no other path.
    path: isHttps(config) ? '/' : path,
    sameSite,
    httpOnly: true,
    secure: isHttps(config),
    maxAge: token === null ? 0 : lastsMs / SECOND_MS,
  });
}
