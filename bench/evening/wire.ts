/** A client that is light enough to share the servers' cores, and that keeps count of its answers. */
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  API_BASE,
  type CallPath,
  type RequestOf,
  type ResponseOf,
  SUCCESS,
} from '@playloft/contracts';
import { at } from '@playloft/engine/rules';

const BUSY = 503;
/** What the site's `Retry-After` asks for, which each client spreads. */
const RETRY_MS = 5000;

interface Tally {
  answeredMs: number[];
  shedMs: number[];
}

export interface Wire {
  /** One of the replicas, by turns. */
  origin(): string;
  /** Gives up if it is turned away, as a visitor would. */
  read(path: string): Promise<unknown>;
  /** Asks again until it is answered, as the site's own client does with runs and moves. */
  call<Path extends CallPath>(
    path: Path,
    body: RequestOf<Path>,
    token?: string,
  ): Promise<ResponseOf<Path>>;
  /** What has been counted since the last time. */
  takeTally(): Tally;
}

export function wireTo(origins: string[]): Wire {
  const agent = new Agent({ keepAlive: true, maxFreeSockets: Infinity });
  let tally: Tally = { answeredMs: [], shedMs: [] };
  let turn = 0;
  const origin = (): string => at(origins, turn++ % origins.length);

  /** Undefined for a request that was shed. */
  async function send(path: string, body?: object, token?: string): Promise<string | undefined> {
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const startMs = performance.now();
    const sent = request(origin() + path, { agent, headers, method: body ? 'POST' : 'GET' });
    const [response] = (await once(sent.end(JSON.stringify(body)), 'response')) as [
      IncomingMessage,
    ];
    const answer = await text(response);
    const isShed = response.statusCode === BUSY;
    if (!isShed && response.statusCode !== SUCCESS) throw new Error(`${path} answered ${answer}`);
    (isShed ? tally.shedMs : tally.answeredMs).push(performance.now() - startMs);
    return isShed ? undefined : answer;
  }

  return {
    origin,
    read: send,
    async call(path, body, token) {
      for (; ; await sleep(RETRY_MS * (0.5 + Math.random()))) {
        const answer = await send(API_BASE + path, body, token);
        if (answer === undefined) continue;
        const { responseCode, responseMessage, responseBody } = JSON.parse(answer);
        if (responseCode !== SUCCESS) throw new Error(`${path} was refused: ${responseMessage}`);
        return responseBody;
      }
    },
    takeTally() {
      const taken = tally;
      tally = { answeredMs: [], shedMs: [] };
      return taken;
    },
  };
}
