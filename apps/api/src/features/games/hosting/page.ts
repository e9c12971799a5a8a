/** Sends an upload's page, with the site's script before the game's own. */
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { adapterFor, SDK_PATH } from '@playloft/contracts';
import type { FastifyReply } from 'fastify';
import { sha256 } from '../../../platform/digest';
import type { Files } from '../../../platform/files/files';
import { isUnchanged, sizeOf } from '../../../platform/files/send';
import { readMarkup, type Tag } from './markup';
import { scriptTag } from './scripts';

/** Only this much of a page is read. One that is longer has its pictures and code written into it. */
const HEAD_BYTES = 1024 * 1024;
const BYTE_ORDER_MARK = '\xef\xbb\xbf';
const LOADING_TAGS = ['img', 'audio', 'video', 'link', 'script'];
const PAGE_TAGS = ['html', 'head', 'body', 'title', 'meta'];

interface Serving {
  script: string;
  folder: string | undefined;
  /** A script asked for it. A part of a page is then data, but a whole one may be kept to show later. */
  isFetched: boolean;
}

function isRelative(address: string): boolean {
  return !/^\s*([a-z][a-z\d+.-]*:|\/\/)/i.test(address);
}

function withAdapter({ name, attributes }: Tag, text: string): string {
  const adapter = name === 'script' && adapterFor(attributes.src ?? '');
  // Of two attributes with one name, the first counts.
  return adapter ? text.replace(/^<script/i, `$& src="${adapter}"`) : text;
}

/** In the opaque sandbox a game lies in a folder, and its own files count as another site's. */
function forSandbox({ name, attributes }: Tag, text: string, folder: string): string {
  const address = attributes.src ?? attributes.href ?? '';
  if (!isRelative(address) || address === SDK_PATH) return text;
  const rooted = text.replace(/(\s(?:src|href)\s*=\s*["']?)\/(?!\/)/i, `$1${folder}`);
  const isMedia = LOADING_TAGS.includes(name) && (address !== '' || /audio|video/.test(name));
  return isMedia && !('crossorigin' in attributes)
    ? rooted.replace(/^<\w+/, '$& crossorigin')
    : rooted;
}

function charsetOf(tags: Tag[]): string | undefined {
  const stated = tags
    .filter(({ name }) => name === 'meta')
    .map(({ attributes }) => attributes.charset ?? attributes.content?.split(/charset=/i)[1]);
  // A page that could be read as far as this tag is not UTF-16, whatever the tag says.
  return stated.find((charset) => charset && /^(?!utf-16)[\w-]+$/i.test(charset));
}

/** Takes and gives bytes as Latin-1, so that a page in any encoding comes out as it went in. */
function prepare(
  html: string,
  { script, folder, isFetched }: Serving,
): { html: string; charset: string } {
  const { tags, doctypeEnd } = readMarkup(html);
  const charset = charsetOf(tags) ?? 'utf-8';
  const isWhole = doctypeEnd !== undefined || tags.some(({ name }) => PAGE_TAGS.includes(name));
  if (!isWhole && isFetched) return { html, charset };
  let done = doctypeEnd ?? (html.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0);
  const parts = [html.slice(0, done), script];
  for (const tag of tags) {
    const text = html.slice(tag.start, tag.end);
    parts.push(html.slice(done, tag.start));
    parts.push(withAdapter(tag, folder ? forSandbox(tag, text, folder) : text));
    done = tag.end;
  }
  return { html: parts.join('') + html.slice(done), charset };
}

/** `sandboxFolder` is the path of the game's files, where it runs in the opaque sandbox. */
export async function sendPage(
  reply: FastifyReply,
  files: Files,
  key: string,
  sandboxFolder?: string,
): Promise<FastifyReply> {
  const size = await sizeOf(files, key);
  const script = scriptTag(sandboxFolder ? 'sandbox' : 'shim');
  const isFetched = reply.request.headers['sec-fetch-dest'] === 'empty';
  reply.header('cache-control', 'no-cache');
  if (isUnchanged(reply, `"${sha256(key + script + isFetched)}"`)) return reply.send();

  const split = Math.min(size, HEAD_BYTES);
  const start = split > 0 ? await files.read(key, { start: 0, end: split - 1 }) : Readable.from([]);
  const head = await buffer(start);
  const { html, charset } = prepare(head.toString('latin1'), {
    script,
    folder: sandboxFolder,
    isFetched,
  });
  async function* page(): AsyncGenerator<Buffer> {
    yield Buffer.from(html, 'latin1');
    if (size > split) yield* await files.read(key, { start: split, end: size - 1 });
  }
  reply.type(`text/html; charset=${charset}`);
  return reply.send(Readable.from(page(), { objectMode: false }));
}
