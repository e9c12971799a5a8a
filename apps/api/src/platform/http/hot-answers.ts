/**
 * A public answer that many visitors want is made once a second, and kept ready to send. One that
 * few want is made afresh each time, so a quiet site never shows anything stale.
 */
import type { OutgoingHttpHeaders } from 'node:http';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import { SECOND_MS } from '../clock';
import { sha256 } from '../digest';

const ENCODINGS = ['br', 'gzip'] as const;
type Encoding = (typeof ENCODINGS)[number];

interface Answer extends Partial<Record<Encoding, Buffer>> {
  json: Buffer;
  etag: string;
}

interface Demand {
  /** Requests since the count began, which was under a second ago. */
  count: number;
  wasHot: boolean;
  sinceMs: number;
  making?: Promise<Answer>;
  made?: Answer;
}

export interface HotAnswers {
  /** The shared answer to `key`, or undefined while too few ask for it. */
  find(key: string, make: () => Promise<object>): Promise<Answer> | undefined;
  /** The same, but only if it is ready this instant. */
  findMade(key: string): Answer | undefined;
  clear(): void;
}

const HOT_A_SECOND = 20;
const MAX_KEYS = 500;

const PACKERS: Record<Encoding, (json: Buffer) => Buffer> = {
  br: (json) => brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }),
  gzip: gzipSync,
};

async function prepare(make: () => Promise<object>): Promise<Answer> {
  const text = JSON.stringify(await make());
  return { json: Buffer.from(text), etag: `W/"${sha256(text)}"` };
}

export function createHotAnswers(): HotAnswers {
  const demands = new LRUCache<string, Demand>({ max: MAX_KEYS });

  function demandFor(key: string): Demand {
    const [last, nowMs] = [demands.get(key), performance.now()];
    if (last && nowMs - last.sinceMs < SECOND_MS) return last;
    const wasHot =
      last !== undefined && last.count > HOT_A_SECOND && nowMs - last.sinceMs < 2 * SECOND_MS;
    const demand = { count: 0, wasHot, sinceMs: nowMs };
    demands.set(key, demand);
    return demand;
  }

  return {
    find(key, make) {
      const demand = demandFor(key);
      demand.count += 1;
      if (!demand.wasHot && demand.count <= HOT_A_SECOND) return undefined;
      return (demand.making ??= prepare(make).then((answer) => (demand.made = answer)));
    },
    findMade(key) {
      const demand = demandFor(key);
      if (demand.made) demand.count += 1;
      return demand.made;
    },
    clear: () => demands.clear(),
  };
}

/** Sets the headers that describe an answer, and returns its body as the caller can read it. */
function encode(reply: FastifyReply, answer: Answer): Buffer {
  const accepted = new Negotiator(reply.request).encodings();
  const encoding = ENCODINGS.find((name) => accepted.includes(name));
  const vary = reply.getHeader('vary');
  reply
    .header('content-type', 'application/json; charset=utf-8')
    .header('etag', answer.etag)
    .header('vary', vary ? `${String(vary)}, accept-encoding` : 'accept-encoding');
  if (!encoding) return answer.json;
  reply.header('content-encoding', encoding);
  return (answer[encoding] ??= PACKERS[encoding](answer.json));
}

export function sendHot(reply: FastifyReply, answer: Answer): FastifyReply {
  return reply.send(encode(reply, answer));
}

/** Writes straight to the connection. The hooks that are skipped have nothing to add to a whole GET. */
export function writeHot(reply: FastifyReply, answer: Answer): void {
  const body = encode(reply, answer);
  reply.header('content-length', body.length).hijack();
  reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders).end(body);
}
