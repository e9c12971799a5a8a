/** How a token travels: as a Bearer header for API clients, and as a cookie for the site. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY_MS, SECOND_MS } from '../clock';
import type { Config } from '../config';
import { Failure } from '../failure';

export const LOGIN_COOKIE = 'playloft_login';
export const LOGIN_MS = 30 * DAY_MS;

/** A browser attaches the cookie to any page's request, so the page must be one of ours. */
function isFromOurSite({ headers, host }: FastifyRequest, config: Config): boolean {
  const { origin, 'sec-fetch-site': fetchSite } = headers;
  if (origin === undefined) return fetchSite === undefined || fetchSite === 'same-origin';
  const known = [config.PUBLIC_URL, ...config.CORS_ORIGINS, `http://${host}`, `https://${host}`];
  return known.includes(origin);
}

export function readToken(request: FastifyRequest, config: Config): string | undefined {
  const bearer = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (bearer) return bearer;
  const cookie = request.cookies[LOGIN_COOKIE];
  if (cookie && !isFromOurSite(request, config)) {
    throw new Failure(403, 'This request came from another site');
  }
  return cookie;
}

export function writeLoginCookie(reply: FastifyReply, config: Config, token: string | null): void {
  reply.setCookie(LOGIN_COOKIE, token ?? '', {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: config.PUBLIC_URL.startsWith('https:'),
    maxAge: token === null ? 0 : LOGIN_MS / SECOND_MS,
  });
}
