/** Fetches an address that a person typed, without letting it reach the server's own network. */
import { once } from 'node:events';
import { request as requestHttp, type IncomingMessage } from 'node:http';
import { request as requestHttps } from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { REFUSED } from '@playloft/contracts';
import { useAgent as filteringAgent } from 'request-filtering-agent';
import { MINUTE_MS, SECOND_MS } from './clock';
import { Failure, messageOf, refusal } from './failure';
import { inMegabytes } from './http/upload';

export interface FetchRules {
  accept: string;
  /** Hosts, or hosts with ports, that may be private. */
  allowedHosts: string[];
  maxBytes: number;
  timeoutMs?: number;
}

/** The host asks to be tried again, after `waitMs` if it says when. */
export class HostBusy extends Failure {
  constructor(
    message: string,
    readonly waitMs: number | undefined,
  ) {
    super(REFUSED, message);
  }
}

const MAX_REDIRECTS = 5;
const BUSY_STATUSES = [429, 502, 503, 504];

function waitIn(retryAfter = ''): number | undefined {
  const waitMs = /^\d+$/.test(retryAfter)
    ? Number(retryAfter) * SECOND_MS
    : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}

export interface Parcel {
  headers: Record<string, string>;
  body: Buffer;
}

export function isAllowedHost(url: URL, allowedHosts: string[]): boolean {
  return [url.host, url.hostname].some((host) => allowedHosts.includes(host));
}

async function ask(
  url: URL,
  rules: Pick<FetchRules, 'accept' | 'allowedHosts'>,
  signal: AbortSignal,
  parcel?: Parcel,
): Promise<IncomingMessage> {
  if (!/^https?:$/.test(url.protocol)) throw refusal('Only http and https addresses are fetched');
  try {
    const request = (url.protocol === 'https:' ? requestHttps : requestHttp)(url, {
      method: parcel ? 'POST' : 'GET',
      agent: !isAllowedHost(url, rules.allowedHosts) && filteringAgent(url.href),
      headers: {
        accept: rules.accept,
        'accept-encoding': 'gzip',
        'user-agent': 'Playloft',
        ...parcel?.headers,
      },
      signal,
    }).end(parcel?.body);
    // A later error also ends the answer's stream, and is reported from there.
    request.on('error', () => {});
    return ((await once(request, 'response')) as [IncomingMessage])[0];
  } catch (error) {
    if (!/^DNS lookup .* is not allowed/.test(messageOf(error))) throw error;
    throw refusal(`${url.host} is not a public address. To fetch from it, list it in FEED_HOSTS.`);
  }
}

async function answerAt(
  url: URL,
  rules: FetchRules,
  signal: AbortSignal,
  hops = 0,
): Promise<IncomingMessage> {
  const answer = await ask(url, rules, signal);
  const { statusCode = 0, headers } = answer;
  if (statusCode === 200) return answer;

  answer.destroy();
  const fault = `${url.host} answered with HTTP ${statusCode}`;
  if (BUSY_STATUSES.includes(statusCode)) throw new HostBusy(fault, waitIn(headers['retry-after']));
  if (!headers.location) throw refusal(fault);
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

const POST_TIMEOUT_MS = 10 * SECOND_MS;

/** Gives the answer's status. It reads no body and follows no redirect. */
export async function postPublic(
  url: URL,
  allowedHosts: string[],
  parcel: Parcel,
): Promise<number> {
  const signal = AbortSignal.timeout(POST_TIMEOUT_MS);
  const answer = await ask(url, { accept: '*/*', allowedHosts }, signal, parcel);
  answer.destroy();
  return answer.statusCode ?? 0;
}
