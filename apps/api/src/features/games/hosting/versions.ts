/**
 * Which version of its files a game's own origin serves. The game's page names it, and a cookie
 * then holds it. So a player is never given a mix of two versions, and a draft stays unguessable.
 */
import { VERSION_PARAM } from '@playloft/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HOUR_MS, SECOND_MS } from '../../../platform/clock';
import { batched } from '../../../platform/database/batch';
import type { Database } from '../../../platform/database/client';

/** After a version: the game has a tab of its own, where it asks for threads. */
export const FOR_THREADS = '.threads';

const VERSION = /^[\da-f-]{36}(\.threads)?$/;

/** Shorter than the day for which a replaced version's files are kept. */
const PINNED_MS = 12 * HOUR_MS;

/** A frame may be allowed only the first, and a tab that the game opens may see only the second. */
const COOKIES = [
  { name: '__Host-playloft_frame', partitioned: true },
  { name: '__Host-playloft_tab', partitioned: false },
];

const publishedVersionOf = batched<string | null, void, number>(async (db, ids) => {
  const games = await db.game.findMany({
    where: { id: { in: ids }, hidden: false, barred: false },
    select: { id: true, uploadId: true },
  });
  return new Map(games.map(({ id, uploadId }) => [id, uploadId]));
});

function isVersion(value: unknown): value is string {
  return typeof value === 'string' && VERSION.test(value);
}

export async function versionFor(
  db: Database,
  gameId: number,
  { query, cookies }: FastifyRequest,
  reply: FastifyReply,
): Promise<string | undefined> {
  const named: unknown = Object(query)[VERSION_PARAM];
  if (!isVersion(named)) {
    const pinned = COOKIES.map(({ name }) => cookies[name]).find(isVersion);
    return pinned ?? (await publishedVersionOf(db, gameId)) ?? undefined;
  }
  for (const { name, partitioned } of COOKIES) {
    reply.setCookie(name, named, {
      partitioned,
      path: '/',
      secure: true,
      httpOnly: true,
      sameSite: 'none',
      maxAge: PINNED_MS / SECOND_MS,
    });
  }
  return named;
}
