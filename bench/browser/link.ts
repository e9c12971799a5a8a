/**
 * A line of a given speed, as a proxy for the browser. Chromium's own throttling applies to one
 * process, and so misses a frame from another origin.
 */
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Link {
  url: string;
  /** Of all bodies so far. */
  bytes: () => number;
  stop: () => void;
}

/** Timers are coarse, so the line may run this far ahead or behind. */
const SLACK_MS = 5;

/** It leads only to the loopback ports of `servers`. */
export async function startLink(bitsASecond: number, servers: string[]): Promise<Link> {
  const ports = servers.map((server) => new URL(server).port);
  let [bytes, busyUntilMs] = [0, 0];

  async function* carry(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      const nowMs = performance.now();
      bytes += chunk.length;
      busyUntilMs = Math.max(busyUntilMs, nowMs - SLACK_MS) + (chunk.length * 8000) / bitsASecond;
      if (busyUntilMs > nowMs + SLACK_MS) await sleep(busyUntilMs - nowMs);
      yield chunk;
    }
  }

  const proxy = createServer((request, response) => {
    const { port, pathname, search } = new URL(request.url ?? '');
    if (!ports.includes(port)) return void response.destroy();
    const { method, headers } = request;
    const onward = forward({ host: '127.0.0.1', port, path: pathname + search, method, headers });
    onward.on('response', (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers);
      pipeline(answer, carry, response, () => {});
    });
    pipeline(request, onward, (error) => error && response.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    bytes: () => bytes,
    stop: () => void proxy.close(),
  };
}
