import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { LiveDesign } from '../../../platform/design/live';
import { brandingOf } from './branding';

const APP_MANIFEST = 'manifest.webmanifest';
const PICTURE_CACHING = 'public, max-age=3600, stale-while-revalidate=604800';

/** By folder of the web build. The names in `assets` change whenever their contents do. */
const CACHING = new Map([
  ['assets', 'public, max-age=31536000, immutable'],
  ['covers', PICTURE_CACHING],
  ['avatars', PICTURE_CACHING],
  ['looks', PICTURE_CACHING],
  ['icons', PICTURE_CACHING],
  ['fonts', PICTURE_CACHING],
]);

/** A missing script or picture must be a plain 404, never the search page. */
export function isFilePath(path: string): boolean {
  const [, folder = '', name] = path.split('/');
  return CACHING.has(folder) && name !== undefined;
}

export async function serveFiles(
  app: FastifyInstance,
  webDir: string,
  design: LiveDesign,
): Promise<void> {
  // An installed app bears the site's own name, colours and icon.
  app.get(`/${APP_MANIFEST}`, async (_request, reply) => {
    const manifest: object = JSON.parse(await readFile(join(webDir, APP_MANIFEST), 'utf8'));
    reply.type('application/manifest+json').header('cache-control', 'no-cache');
    return { ...manifest, ...brandingOf(design.current()).manifest };
  });

  await app.register(fastifyStatic, {
    root: webDir,
    wildcard: false,
    index: false,
    globIgnore: ['index.html', APP_MANIFEST, '**/*.br', '**/*.gz'],
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, file) {
      const [folder = ''] = relative(webDir, file).split(sep);
      reply.header('cache-control', CACHING.get(folder) ?? 'no-cache');
    },
  });
}
