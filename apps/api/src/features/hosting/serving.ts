/** Serves uploaded games. It needs no database, and every answer carries the sandbox. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createBrotliDecompress, createGunzip } from 'node:zlib';
import { GAME_FILES_ROOT, MAX_SAVES_LENGTH, SAVES_MESSAGE } from '@playloft/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import mime from 'mime';
import { CONTENT_DIR } from '../../paths';
import type { Config } from '../../platform/config';
import { sha256 } from '../../platform/digest';
import { notFound } from '../../platform/failure';
import type { Files } from '../../platform/files/files';
import { sendStored, sizeOf } from '../../platform/files/send';
import type { Services } from '../../services';
import { folderOfUpload, keyOfFile, originOfGame, uploadSandbox } from './frames';

type FileRequest = { Params: { game: string; upload: string; '*': string } };

const SHIM_PATH = `${GAME_FILES_ROOT}/shim.js`;
const HEAD_BYTES = 4096;
const OCTETS = 'application/octet-stream';

/** Files that Unity and Godot pack ahead of time, for the browser to unpack. Others are plain data. */
const PACKED = /^(.+\.(?:js|wasm|data|mem|pck|symbols\.json))\.(br|gz)$/i;
/** A mark, comments and the doctype, after which the page's first script may stand. */
const PREAMBLE =
  /^(?:\xef\xbb\xbf)?(?:\s|<!--(?:(?!-->)[^])*-->|<\?xml[^>]*>)*?<!doctype[^>]*>|^(?:\xef\xbb\xbf)?/i;

function sandboxed(reply: FastifyReply, config: Config): FastifyReply {
  const portals = [config.PUBLIC_URL, ...config.CORS_ORIGINS].join(' ');
  // With an origin of its own a game has storage, so no other game may put it in a frame.
  const framing = config.GAMES_URL ? `; frame-ancestors 'self' ${portals}` : '';
  reply.removeHeader('x-frame-options').removeHeader('access-control-allow-credentials');
  return reply.headers({
    'content-security-policy': `sandbox ${uploadSandbox(config)}${framing}`,
    // From an opaque origin, even a game's own files are another site's.
    'access-control-allow-origin': '*',
    'cache-control': 'public, max-age=31536000, immutable',
    'x-robots-tag': 'noindex',
  });
}

/** Streams a page with the shim as its first script. */
async function sendPage(
  reply: FastifyReply,
  files: Files,
  key: string,
  tag: string,
): Promise<FastifyReply> {
  const size = await sizeOf(files, key);
  const split = Math.min(size, HEAD_BYTES);
  const head =
    split > 0 ? await buffer(await files.read(key, { start: 0, end: split - 1 })) : Buffer.alloc(0);
  const text = head.toString('latin1');
  const [, charset = 'utf-8'] = /<meta[^<>]+charset\s*=\s*["']?([\w-]+)/i.exec(text) ?? [];

  async function* page(): AsyncGenerator<Buffer> {
    yield Buffer.from(
      text.replace(PREAMBLE, (preamble) => preamble + tag),
      'latin1',
    );
    if (size > split) yield* await files.read(key, { start: split, end: size - 1 });
  }
  reply.type(`text/html; charset=${charset}`).header('cache-control', 'no-cache');
  return reply.send(Readable.from(page(), { objectMode: false }));
}

function accepts({ headers }: FastifyRequest, encoding: string): boolean {
  return new RegExp(`\\b${encoding}\\b(?!\\s*;\\s*q=0(?![.\\d]*[1-9]))`).test(
    headers['accept-encoding'] ?? '',
  );
}

/** Browsers accept Brotli only over HTTPS, so for the others it is unpacked on its way. */
async function sendPacked(
  reply: FastifyReply,
  files: Files,
  key: string,
  [inner = '', ending = '']: string[],
): Promise<FastifyReply> {
  const encoding = ending.toLowerCase() === 'br' ? 'br' : 'gzip';
  reply.type(mime.getType(inner) ?? OCTETS).header('vary', 'accept-encoding');
  await sizeOf(files, key);
  if (!accepts(reply.request, encoding)) {
    const unpacker = encoding === 'br' ? createBrotliDecompress() : createGunzip();
    return reply.send(pipeline(await files.read(key), unpacker, () => {}));
  }
  // Unity's manual asks for this type, which Safari needs.
  if (encoding === 'gzip' && inner.endsWith('.data')) reply.type('application/gzip');
  reply.request.headers['x-no-compression'] = 'true';
  return sendStored(reply.header('content-encoding', encoding), files, key);
}

export async function gameFileRoutes(
  app: FastifyInstance,
  { config, files }: Services,
): Promise<void> {
  const source = await readFile(join(CONTENT_DIR, 'game-shim.js'), 'utf8');
  const settings = { messageType: SAVES_MESSAGE, maxLength: MAX_SAVES_LENGTH };
  const shim = `{\nconst settings = ${JSON.stringify(settings)};\n${source}}\n`;
  const tag = `<script src="${SHIM_PATH}?v=${sha256(shim).slice(0, 10)}"></script>`;
  app.get(SHIM_PATH, (_request, reply) =>
    sandboxed(reply, config).type('text/javascript').send(shim),
  );

  app.get<FileRequest>(
    `${GAME_FILES_ROOT}/:game(^\\d+$)/:upload(^[\\da-f-]+$)/*`,
    (request, reply) => {
      const { game, upload, '*': rest } = request.params;
      // One game's code must never run on another's origin, or on the portal's.
      if (config.GAMES_URL && request.hostname !== new URL(originOfGame(config, game)).hostname) {
        throw notFound('There is no such file');
      }
      const path = rest.replaceAll(/\/{2,}/g, '/').replace(/(^|\/)$/, '$1index.html');
      const key = keyOfFile(folderOfUpload(game, upload), path);
      const type = mime.getType(path) ?? OCTETS;
      const packed = PACKED.exec(path);
      sandboxed(reply, config);
      if (packed) return sendPacked(reply, files, key, packed.slice(1));
      if (type === 'text/html') return sendPage(reply, files, key, tag);
      // Packing large files for each visitor would take the server's whole time.
      if (!/^text\/|json|xml/.test(type)) request.headers['x-no-compression'] = 'true';
      return sendStored(reply.type(type), files, key);
    },
  );
}

/** The games' domain answers with their files and nothing else: no page, and no call of the API. */
export function fenceGamesDomain(app: FastifyInstance, { GAMES_URL }: Config): void {
  if (!GAMES_URL) return;
  const domain = `.${new URL(GAMES_URL).hostname}`;
  app.addHook('onRequest', async ({ hostname, routeOptions }) => {
    const isGamesHost = `.${hostname.toLowerCase()}`.endsWith(domain);
    if (isGamesHost && !routeOptions.url?.startsWith(GAME_FILES_ROOT))
      throw notFound('There is no such file');
  });
}
