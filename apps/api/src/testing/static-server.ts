/** The yardstick for uploaded games: their files on a plain web server. */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { fastify } from 'fastify';
import { removeFolder, temporaryFolder } from './postgres';

export interface StaticServer {
  url: string;
  write: (files: Record<string, string | Buffer>) => Promise<void>;
  stop: () => Promise<void>;
}

/** All that it adds to the files: engines ask for these wherever a game has threads. */
const FOR_THREADS = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

export async function startStaticServer(): Promise<StaticServer> {
  const root = await temporaryFolder();
  const app = fastify({ forceCloseConnections: true });
  app.addHook('onRequest', async (_request, reply) => void reply.headers(FOR_THREADS));
  await app.register(fastifyStatic, { root, redirect: true });
  return {
    url: await app.listen({ host: '127.0.0.1', port: 0 }),
    async write(files) {
      for (const [path, contents] of Object.entries(files)) {
        await mkdir(dirname(join(root, path)), { recursive: true });
        await writeFile(join(root, path), contents);
      }
    },
    async stop() {
      await app.close();
      await removeFolder(root);
    },
  };
}
