/**
 * A public answer that many visitors want is made once a second, and kept ready to send. One that
 * few want is made afresh each time, so a quiet site never shows anything stale.
 */
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { SECOND_MS } from '../clock';
import { sha256 } from '../digest';

type Encoding = 'br' | 'gzip';

interface Answer extends Partial<Record<Encoding, Buffer>> {
  json: Buffer;
  etag: string;
}

interface Demand {
  /** Requests since the count began, which was under a second ago. */
  count: number;
  wasHot: boolean;
  sinceMs: number;
  answer?: Promise<Answer>;
}

export interface HotAnswers {
  /** The shared answer to `key`, or undefined while too few ask for it. */
  find(key: string, make: () => Promise<object>): Promise<Answer> | undefined;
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
      return (demand.answer ??= prepare(make));
    },
    clear: () => demands.clear(),
  };
}

export function sendHot(reply: FastifyReply, answer: Answer): FastifyReply {
  const { headers } = reply.request;
  const accepted = (headers['accept-encoding'] ?? '').split(/\s*,\s*/);
  const encoding = (['br', 'gzip'] as const).find((name) => accepted.includes(name));
  const vary = [reply.getHeader('vary') ?? [], 'accept-encoding'].flat().join(', ');
  reply.type('application/json; charset=utf-8').headers({ etag: answer.etag, vary });
  if (!encoding) return reply.send(answer.json);
  headers['x-no-compression'] = 'true';
  return reply
    .header('content-encoding', encoding)
    .send((answer[encoding] ??= PACKERS[encoding](answer.json)));
}
