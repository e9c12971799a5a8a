/** Sends one of an upload's files, as a plain web server would. */
import { pipeline } from 'node:stream';
import { createBrotliDecompress, createGunzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import mime from 'mime';
import Negotiator from 'negotiator';
import type { Files } from '../../../platform/files/files';
import { isUnchanged, sendStored, sizeOf } from '../../../platform/files/send';
import { keyOfFile } from './keys';
import { sendPage } from './page';

const OCTETS = 'application/octet-stream';

/** Files that Unity and Godot pack ahead of time, for the browser to unpack. Others are plain data. */
const PACKED = /^(.+\.(?:js|wasm|data|mem|pck|symbols\.json))\.(br|gz)$/i;

export interface Version {
  /** Where its files are stored. */
  folder: string;
  /** Their path, where they run in the opaque sandbox. */
  sandboxFolder?: string;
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
  reply.request.headers['x-no-compression'] = 'true';
  await sizeOf(files, key);
  if (!new Negotiator(reply.request).encoding([encoding])) {
    if (isUnchanged(reply, `"${key}-unpacked"`)) return reply.send();
    const unpacker = encoding === 'br' ? createBrotliDecompress() : createGunzip();
    return reply.send(pipeline(await files.read(key), unpacker, () => {}));
  }
  // Unity's manual asks for this type, which Safari needs.
  if (encoding === 'gzip' && inner.endsWith('.data')) reply.type('application/gzip');
  return sendStored(reply.header('content-encoding', encoding), files, key);
}

export async function sendGameFile(
  reply: FastifyReply,
  files: Files,
  { folder, sandboxFolder }: Version,
  requested: string,
): Promise<FastifyReply> {
  const { headers, url } = reply.request;
  const path = requested.replaceAll(/^\/+|(?<=\/)\/+/g, '').replace(/(^|\/)$/, '$1index.html');
  const key = keyOfFile(folder, path);
  const type = mime.getType(path);
  const packed = PACKED.exec(path);
  if (packed) return sendPacked(reply, files, key, packed.slice(1));

  if (!type && (await files.size(keyOfFile(folder, `${path}/index.html`))) !== undefined) {
    return reply.redirect(url.replace(/^[^?]*\/([^/?]*)/, './$1/'));
  }
  if (type === 'text/html') return sendPage(reply, files, key, sandboxFolder);
  // Pictures, sound and compiled code gain little from being packed for each visitor.
  if (!/^text\/|json|xml/.test(type ?? '')) headers['x-no-compression'] = 'true';
  return sendStored(reply.type(type ?? OCTETS), files, key);
}
