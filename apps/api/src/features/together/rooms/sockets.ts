/**
 * A socket follows one room. It takes one message, which names the room, and then only carries
 * news: each message is what that room's `get` would answer.
 */
import websocket, { type WebSocket } from '@fastify/websocket';
import { type CallPath, NEWS_PATH } from '@playloft/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { SECOND_MS } from '../../../platform/clock';
import { Failure } from '../../../platform/failure';
import { addressOf } from '../../../platform/http/address';
import { watchUpgrades } from '../../../platform/http/upgrades';
import { SCHOOL } from '../../../platform/throttle';
import { translateAnswer } from '../../../platform/words/answers';
import { wordsFor } from '../../../platform/words/languages';
import type { Services } from '../../../services';

interface Subscription {
  topic: string;
  /** The call whose answer its news is like. */
  call: CallPath;
  /** What to send now, if anything. `fresh` is what this process published. */
  next(fresh?: unknown): Promise<object | undefined>;
}

/** Undefined for a message that is not about its kind of room. */
export type Subscriber = (services: Services, message: unknown) => Subscription | undefined;

const MOST = { sockets: 20_000, ofAddress: 2 * SCHOOL, inRoom: 500, messageBytes: 1024 };
/** A client that reads nothing must not fill the memory. */
const MOST_UNSENT_BYTES = 1024 * 1024;
const FIRST_MESSAGE_MS = 10 * SECOND_MS;
/** Often enough that no proxy takes the connection for idle. */
const PING_EVERY_MS = 25 * SECOND_MS;
/** From RFC 6455 and its registry. After either, a client polls. */
const CLOSE = { refused: 1008, tryLater: 1013 };

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function follow(
  services: Services,
  socket: WebSocket,
  subscription: Subscription,
  request: FastifyRequest,
): void {
  let pending: { fresh: unknown } | undefined;
  let isSending = false;

  /** One at a time, and of the changes that came meanwhile only the last. */
  async function sendPending(): Promise<void> {
    while (pending) {
      const { fresh } = pending;
      pending = undefined;
      const words = await wordsFor(services, request);
      const news = translateAnswer(words, subscription.call, await subscription.next(fresh));
      if (socket.bufferedAmount > MOST_UNSENT_BYTES) return socket.terminate();
      if (news) socket.send(JSON.stringify(news));
    }
    isSending = false;
  }

  function hear(fresh?: unknown): void {
    pending = { fresh };
    if (isSending) return;
    isSending = true;
    sendPending().catch((error: unknown) => {
      if (!(error instanceof Failure)) services.log.warn(error, 'A room’s news was not read');
      socket.close(error instanceof Failure ? CLOSE.refused : CLOSE.tryLater);
    });
  }

  socket.once('close', services.news.subscribe(subscription.topic, hear));
  hear();
}

function greet(
  services: Services,
  subscribers: Subscriber[],
  socket: WebSocket,
  request: FastifyRequest,
): void {
  const refuse = (reason: string): void => socket.close(CLOSE.refused, reason);
  const silence = setTimeout(refuse, FIRST_MESSAGE_MS, 'Name a room');
  socket.once('close', () => clearTimeout(silence));
  socket.once('message', (data: Buffer) => {
    clearTimeout(silence);
    socket.on('message', () => refuse('A socket takes one message'));
    const message = parse(data.toString());
    const [subscription] = subscribers.flatMap((subscribe) => subscribe(services, message) ?? []);
    if (!subscription) return refuse('Name a room');
    if (services.news.listenerCount(subscription.topic) >= MOST.inRoom) {
      return socket.close(CLOSE.tryLater, 'This room has too many sockets');
    }
    follow(services, socket, subscription, request);
  });
}

/** No login counts on a socket, so another site's page can learn nothing through one. */
export async function newsRoutes(
  app: FastifyInstance,
  { services, subscribers }: { services: Services; subscribers: Subscriber[] },
): Promise<void> {
  const countByAddress = new Map<string, number>();
  const unanswered = new WeakSet<WebSocket>();
  const adopt = watchUpgrades(app);
  await app.register(websocket, {
    options: { maxPayload: MOST.messageBytes },
    // A message that is too large, or a broken connection, is no fault of ours.
    errorHandler: (_error, socket) => socket.terminate(),
  });

  const pinging = setInterval(() => {
    for (const socket of app.websocketServer.clients) {
      if (unanswered.has(socket)) socket.terminate();
      else socket.ping();
      unanswered.add(socket);
    }
  }, PING_EVERY_MS).unref();
  app.addHook('onClose', async () => clearInterval(pinging));

  function count(address: string, change: number): number {
    const total = (countByAddress.get(address) ?? 0) + change;
    if (total > 0) countByAddress.set(address, total);
    else countByAddress.delete(address);
    return total;
  }

  app.get(NEWS_PATH, { websocket: true }, (socket, request) => {
    adopt(request.socket);
    const address = addressOf(request);
    const isCrowded = count(address, 1) > MOST.ofAddress && services.config.RATE_LIMITS;
    socket.once('close', () => count(address, -1));
    socket.on('pong', () => unanswered.delete(socket));
    if (isCrowded || app.websocketServer.clients.size > MOST.sockets) {
      return socket.close(CLOSE.tryLater, 'Too many sockets');
    }
    greet(services, subscribers, socket, request);
  });
}
