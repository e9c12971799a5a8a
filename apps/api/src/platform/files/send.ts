import type { FastifyReply } from 'fastify';
import { notFound } from '../failure';
import type { ByteRange, Files } from './files';

export async function sizeOf(files: Files, key: string): Promise<number> {
  const size = await files.size(key);
  if (size === undefined) throw notFound('There is no such file');
  return size;
}

/** One range that the file can satisfy. HTTP lets a server answer any other with the whole file. */
function rangeIn(header: string | undefined, size: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (!first && !last) return undefined;
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(Number(last), size - 1) : size - 1;
  return start <= end ? { start, end } : undefined;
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
  const range = (headers['if-range'] ?? etag) === etag ? rangeIn(headers.range, size) : undefined;
  const body = await files.read(key, range);
  reply.headers({ etag, 'accept-ranges': 'bytes', 'content-length': size });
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
