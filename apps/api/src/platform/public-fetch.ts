/** Fetches an address that a person typed, without letting it reach the server's own network. */
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { get as getHttp, type IncomingMessage } from 'node:http';
import { get as getHttps } from 'node:https';
import type { LookupFunction } from 'node:net';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import ipaddr from 'ipaddr.js';
import { MINUTE_MS } from './clock';
import { Failure, messageOf, refusal } from './failure';
import { inMegabytes } from './http/upload';

export interface FetchRules {
  /** Hosts, or hosts with ports, that may be private. */
  allowedHosts: string[];
  maxBytes: number;
  timeoutMs?: number;
}

const MAX_REDIRECTS = 5;

export function isPublicAddress(address: string): boolean {
  return ipaddr.process(address).range() === 'unicast';
}

/** The connection goes to the very addresses that were checked, whatever DNS says next. */
async function checkedLookup(url: URL, allowedHosts: string[]): Promise<LookupFunction> {
  const found = await lookup(url.hostname.replaceAll(/[[\]]/g, ''), { all: true });
  const isListed = allowedHosts.includes(url.host) || allowedHosts.includes(url.hostname);
  if (!isListed && !found.every(({ address }) => isPublicAddress(address))) {
    throw refusal(`${url.host} is not a public address. To fetch from it, list it in FEED_HOSTS.`);
  }
  return (_host, { all }, done) =>
    done(null, all ? found : (found[0]?.address ?? ''), found[0]?.family);
}

async function answerAt(
  url: URL,
  rules: FetchRules,
  signal: AbortSignal,
  hops = 0,
): Promise<IncomingMessage> {
  if (!/^https?:$/.test(url.protocol)) throw refusal('Only http and https addresses are fetched');
  const request = (url.protocol === 'https:' ? getHttps : getHttp)(url, {
    lookup: await checkedLookup(url, rules.allowedHosts),
    headers: { accept: 'application/json', 'accept-encoding': 'gzip', 'user-agent': 'Playloft' },
    agent: false,
    signal,
  });
  // A later error also ends the answer's stream, and is reported from there.
  request.on('error', () => {});
  const [answer] = (await once(request, 'response')) as [IncomingMessage];
  const { statusCode, headers } = answer;
  if (statusCode === 200) return answer;

  answer.destroy();
  if (!headers.location) throw refusal(`${url.host} answered with HTTP ${statusCode}`);
  if (hops >= MAX_REDIRECTS)
    throw refusal(`${url.host} redirects more than ${MAX_REDIRECTS} times`);
  return answerAt(new URL(headers.location, url), rules, signal, hops + 1);
}

export async function fetchPublic(url: URL, rules: FetchRules): Promise<Buffer> {
  const signal = AbortSignal.timeout(rules.timeoutMs ?? 2 * MINUTE_MS);
  try {
    const answer = await answerAt(url, rules, signal);
    const isPacked = answer.headers['content-encoding'] === 'gzip';
    const body: Readable = isPacked ? pipeline(answer, createGunzip(), () => {}) : answer;
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of body) {
      bytes += chunk.length;
      if (bytes > rules.maxBytes)
        throw refusal(`${url.host} sent more than ${inMegabytes(rules.maxBytes)}`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw refusal(
      `${url.host} could not be fetched: ${signal.aborted ? 'it took too long' : messageOf(error)}`,
    );
  }
}
