/** An outside game's cover is fetched when it is first shown, drawn afresh and kept. */
import { Readable } from 'node:stream';
import { coverPath, type CoverShape, UPLOAD_LIMITS } from '@playloft/contracts';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import mime from 'mime';
import PQueue from 'p-queue';
import { MINUTE_MS, SECOND_MS } from '../../../platform/clock';
import { messageOf, notFound } from '../../../platform/failure';
import { sendStored } from '../../../platform/files/send';
import { fetchPublic } from '../../../platform/public-fetch';
import type { Services } from '../../../services';
import { coverOf, plainCoverFor } from './covers';
import { drawInShape, FOR_GOOD, SHAPES } from './pictures';

const FOLDER = 'covers/outside/';
const NAME = /^([1-9]\d{0,8})-[\da-f]{16}(-[a-z]+)?\.(webp|jpg)$/;
const FETCHES = { atOnce: 6, waiting: 300, timeoutMs: 10 * SECOND_MS };
/** A host that fails is not asked for the same picture again for this long. */
const REST_MS = 10 * MINUTE_MS;

/** The picture that a stored name stands for, if it is still its game's. */
async function sourceOf(
  { db }: Services,
  key: string,
): Promise<{ image: string; shape: CoverShape } | undefined> {
  const id = Number(NAME.exec(key.slice(FOLDER.length))?.[1] ?? 0);
  const game = await db.game.findUnique({
    where: { id, installed: true },
    select: { id: true, image: true },
  });
  const shape = game && SHAPES.find((each) => coverPath(coverOf(game), each) === `/${key}`);
  return shape ? { image: game.image, shape } : undefined;
}

export async function outsideCoverRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { config, files, log } = services;
  const fetches = new PQueue({ concurrency: FETCHES.atOnce });
  const attempts = new LRUCache<string, Promise<boolean>>({ max: 5000, ttl: REST_MS });

  async function keep(key: string, image: string, shape: CoverShape): Promise<boolean> {
    try {
      const bytes = await fetchPublic(new URL(image), {
        accept: 'image/*',
        allowedHosts: config.FEED_HOSTS,
        maxBytes: UPLOAD_LIMITS.pictureBytes,
        timeoutMs: FETCHES.timeoutMs,
      });
      await files.write(key, Readable.from(await drawInShape(bytes, shape)));
      attempts.delete(key);
      return true;
    } catch (error) {
      log.info({ cover: key, reason: messageOf(error) }, 'An outside cover could not be had');
      return false;
    }
  }

  app.get<{ Params: { name: string } }>(`/${FOLDER}:name`, async ({ params }, reply) => {
    const key = FOLDER + params.name;
    if (!NAME.test(params.name)) throw notFound('There is no such file');
    if ((await files.size(key)) === undefined) {
      const source = await sourceOf(services, key);
      if (!source) throw notFound('There is no such file');
      const { image, shape } = source;
      if (!attempts.has(key) && fetches.size < FETCHES.waiting) {
        attempts.set(
          key,
          fetches.add(() => keep(key, image, shape)),
        );
      }
      if (!(await attempts.get(key))) return reply.redirect(coverPath(plainCoverFor(image), shape));
    }
    reply.type(mime.getType(key) ?? '').header('cache-control', FOR_GOOD);
    return sendStored(reply, files, key);
  });
}

/** Removes the copies of covers whose games have gone, or have another cover now. */
export async function expireOutsideCovers({ db, files }: Services): Promise<void> {
  const games = await db.game.findMany({
    where: { installed: true, image: { startsWith: 'http' } },
    select: { id: true, image: true },
  });
  const wanted = new Set(
    games.flatMap((game) => SHAPES.map((shape) => coverPath(coverOf(game), shape))),
  );
  for await (const key of files.keys()) {
    if (key.startsWith(FOLDER) && !wanted.has(`/${key}`)) await files.remove(key);
  }
}
