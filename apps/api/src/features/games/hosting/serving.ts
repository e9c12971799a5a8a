/** Serves uploaded games: each on its own origin, and on the portal's inside the opaque sandbox. */
import { DOOR_PARAM, FRAME_SANDBOX, GAME_FILES_ROOT } from '@playloft/contracts';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { batched } from '../../../platform/database/batch';
import { notFound } from '../../../platform/failure';
import type { Services } from '../../../services';
import { folderOfUpload } from './keys';
import { gameAtHost, OWN_ORIGIN_ROOT, portalsOf } from './origins';
import { FOR_GOOD } from './pictures';
import { scriptTag } from './scripts';
import { sendGameFile } from './send';
import { FOR_THREADS, versionFor } from './versions';

type Rest = { Params: { '*': string } };
type InFolder = { Params: { game: string; upload: string; '*': string } };

/** A game's `uploadRoot`, where that is not the root. */
const UPLOAD_ROOT = new RegExp(`^${GAME_FILES_ROOT.slice(1)}/\\d+/[\\da-f-]{36}/`);

const PORTALS_HEADERS = [
  'x-frame-options',
  'x-content-type-options',
  'cross-origin-opener-policy',
  'access-control-allow-origin',
  'access-control-allow-credentials',
];

/** How every browser gives threads to a page that has a tab of its own. */
const THREADS_IN_A_TAB = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

const isUpload = batched<true, void, number>(async (db, ids) => {
  const where = { id: { in: ids }, source: 'upload', deletedAt: null } as const;
  const games = await db.game.findMany({ where, select: { id: true } });
  return new Map(games.map(({ id }) => [id, true]));
});

/** A deleted game's files are kept for a while, and not served. While the database is away, games go on. */
function isServed(db: Services['db'], gameId: number): Promise<boolean> {
  return isUpload(db, gameId).then(Boolean, () => true);
}

function forGame(reply: FastifyReply, headers: Record<string, string>): void {
  for (const name of PORTALS_HEADERS) reply.removeHeader(name);
  reply.headers({
    // Gives a frame threads, and asks nothing of the page around it. Only Chromium knows it.
    'document-isolation-policy': 'isolate-and-credentialless',
    'x-robots-tag': 'noindex',
    ...headers,
  });
}

export async function gameFileRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { config, db, files } = services;

  app.get<Rest>(`${OWN_ORIGIN_ROOT}/*`, async (request, reply) => {
    // One game's code must never run on another's origin, or on the portal's.
    const gameId = gameAtHost(config, request.headers.host);
    const version = gameId && (await versionFor(db, gameId, request, reply));
    if (!version || !(await isServed(db, gameId))) throw notFound('There is no such file');
    forGame(reply, {
      // No other game may put this one in a frame.
      'content-security-policy': `frame-ancestors 'self' ${portalsOf(config).join(' ')}`,
      // The addresses outlast a version, so a browser asks whether its copy still holds.
      'cache-control': 'no-cache',
      ...(version.endsWith(FOR_THREADS) && THREADS_IN_A_TAB),
    });
    if (DOOR_PARAM in Object(request.query)) {
      return reply.type('text/html').send(`<!doctype html>${scriptTag('door')}`);
    }
    const folder = folderOfUpload(gameId, version.replace(FOR_THREADS, ''));
    return sendGameFile(reply, files, { folder }, request.params['*'].replace(UPLOAD_ROOT, ''));
  });

  app.get<InFolder>(
    `${GAME_FILES_ROOT}/:game(^\\d{1,9}$)/:upload(^[\\da-f-]+$)/*`,
    async ({ params: { game, upload, '*': path } }, reply) => {
      if (!(await isServed(db, Number(game)))) throw notFound('There is no such file');
      forGame(reply, {
        'content-security-policy': `sandbox ${FRAME_SANDBOX}`,
        // From an opaque origin, even a game's own files are another site's.
        'access-control-allow-origin': '*',
        'cache-control': FOR_GOOD,
      });
      const sandboxFolder = `${GAME_FILES_ROOT}/${game}/${upload}/`;
      return sendGameFile(
        reply,
        files,
        { folder: folderOfUpload(game, upload), sandboxFolder },
        path,
      );
    },
  );

  // Caddy asks here before it gets a certificate for a name, so that a stranger cannot make it.
  app.get(`${GAME_FILES_ROOT}/known-host`, async ({ query }) => {
    const id = gameAtHost(config, String(Object(query).domain));
    if (!id || !(await isUpload(db, id))) throw notFound('No game runs there');
    return 'ok';
  });
}
