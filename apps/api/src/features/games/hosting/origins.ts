/** Each upload's own origin, which serves that game's files and nothing else. */
import type { IncomingMessage } from 'node:http';
import { GAME_FILES_ROOT, GAME_SCRIPTS_ROOT, SDK_PATH } from '@playloft/contracts';
import type { Config } from '../../../platform/config';
import { type GamesDomain, LOOPBACK_HOSTS } from '../../../platform/games-domain';

/** The route that answers for the games' domain. */
export const OWN_ORIGIN_ROOT = `${GAME_FILES_ROOT}/own-origin`;

const OUR_SCRIPT = new RegExp(`^(${SDK_PATH}|${GAME_SCRIPTS_ROOT}/\\w+\\.js)(\\?|$)`);

export function originOfGame({ url }: GamesDomain, gameId: number): string {
  return url.replace('://', `://g${gameId}.`);
}

function hostnameOf(host = ''): string {
  return host.toLowerCase().replace(/\.?(:\d+)?$/, '');
}

/** The id of the game whose host this is. */
export function gameAtHost({ gamesDomain }: Config, host: string | undefined): number | undefined {
  const [, id, domain] = /^g([1-9]\d{0,8})\.(.+)$/.exec(hostnameOf(host)) ?? [];
  return gamesDomain && domain === new URL(gamesDomain.url).hostname ? Number(id) : undefined;
}

/** Sends every request for the games' domain to one route, before any page or call could match. */
export function fenceGamesDomain(config: Config): (request: IncomingMessage) => string {
  const { gamesDomain } = config;
  const domain = gamesDomain && new URL(gamesDomain.url).hostname;
  const isForGamesOnly = domain && !gamesDomain.isSameSite && domain !== 'localhost';
  return ({ url = '/', headers }) => {
    const isFenced = isForGamesOnly
      ? `.${hostnameOf(headers.host)}`.endsWith(`.${domain}`)
      : gameAtHost(config, headers.host) !== undefined;
    return isFenced && !OUR_SCRIPT.test(url) ? OWN_ORIGIN_ROOT + url : url;
  };
}

/** The pages that may frame a game. A local site is reached by several names and ports. */
export function portalsOf({ PUBLIC_URL, CORS_ORIGINS }: Config): string[] {
  const { protocol, hostname } = new URL(PUBLIC_URL);
  const local = LOOPBACK_HOSTS.includes(hostname) ? ['localhost', '127.0.0.1'] : [];
  return [PUBLIC_URL, ...CORS_ORIGINS, ...local.map((host) => `${protocol}//${host}:*`)];
}
