import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import { notFound } from '../failure';
import type { ByteRange, Files } from './files';

/** Packing a larger file for each visitor would take longer than sending it. */
const MAX_COMPRESSED_BYTES = 8 * 2 ** 20;

export async function sizeOf(files: Files, key: string): Promise<number> {
  const size = await files.size(key);
  if (size === undefined) throw notFound('There is no such file');
  return size;
}

/** One range that the file can satisfy. HTTP lets a server answer any other with the whole file. */
function rangeIn(header: string | undefined, size: number): ByteRange | undefined {
  const ranges = parseRange(size, header ?? '');
  const isSingle = typeof ranges === 'object' && ranges.type === 'bytes' && ranges.length === 1;
  return isSingle ? ranges[0] : undefined;
}

/** Sets the tag, and the status 304 if the browser has that version. A proxy may have weakened it. */
export function isUnchanged(reply: FastifyReply, etag: string): boolean {
  const isKnown = reply.request.headers['if-none-match']?.includes(etag) ?? false;
  reply.header('etag', etag).code(isKnown ? 304 : 200);
  return isKnown;
}

/** Streams a stored file. Ranges let a download resume, and Safari plays no sound without them. */
export async function sendStored(
  reply: FastifyReply,
  files: Files,
  key: string,
): Promise<FastifyReply> {
  const { headers } = reply.request;
  const size = await sizeOf(files, key);
  const etag = `"${key}"`;
  if (isUnchanged(reply, etag)) return reply.send();
  if (size > MAX_COMPRESSED_BYTES) headers['x-no-compression'] = 'true';
  const range = (headers['if-range'] ?? etag) === etag ? rangeIn(headers.range, size) : undefined;
  const body = await files.read(key, range);
  reply.headers({ 'accept-ranges': 'bytes', 'content-length': size });
  if (range) {
    // A range counts the stored bytes, so it must not be compressed on its way out.
    headers['x-no-compression'] = 'true';
    reply.code(206).headers({
      'content-range': `bytes ${range.start}-${range.end}/${size}`,
      'content-length': range.end - range.start + 1,
    });
  }
  return reply.send(body);
}
