/**
 * Tells every process that something has changed, through Postgres's NOTIFY. News may be lost, so
 * it only spares a client the wait for its next look.
 */
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '@playloft/engine/rules';
import type { FastifyBaseLogger } from 'fastify';
import { Client } from 'pg';
import { SECOND_MS } from './clock';
import { connectionTo, isEmbedded } from './database/connection';
import type { Database } from './database/client';

/** `fresh` is given only in the process that published it, and saves a look at the database. */
type Listener = (fresh?: unknown) => void;

export interface News {
  /** Call it once the change is committed. A topic is a uuid. */
  publish(topic: string, fresh?: unknown): void;
  /** Returns what ends the subscription. */
  subscribe(topic: string, listener: Listener): () => void;
  /** Of one topic, or of all. */
  listenerCount(topic?: string): number;
  close(): Promise<void>;
}

const CHANNEL = 'playloft_news';
/** A payload must stay under 8,000 bytes. */
const TOPICS_A_NOTICE = 200;
/** A notice takes a lock on the whole server as it commits, so a busy process sends few. */
const NOTICE_SPACING_MS = 20;
const CHECK_EVERY_MS = 5 * SECOND_MS;

export function openNews(db: Database, url: string, log: FastifyBaseLogger): News {
  const listeners = new EventEmitter().setMaxListeners(0);
  const sender = randomUUID();
  const unsent = new Set<string>();
  const closing = new AbortController();
  // The embedded database has one server, and so nobody else to tell.
  const isAlone = isEmbedded(url);
  let sending: Promise<void> | undefined;
  let listening: Promise<void> | undefined;

  async function sendNotices(): Promise<void> {
    while (unsent.size > 0) {
      const topics = [...unsent].slice(0, TOPICS_A_NOTICE);
      for (const topic of topics) unsent.delete(topic);
      await db.$executeRaw`/* prepared */ SELECT pg_notify(${CHANNEL}, ${[sender, ...topics].join()})`.catch(
        (error: unknown) => log.debug(error, 'News was not sent'),
      );
      await sleep(NOTICE_SPACING_MS);
    }
    sending = undefined;
  }

  async function listenUntilBroken(client: Client): Promise<void> {
    const broken = new AbortController();
    const signal = AbortSignal.any([closing.signal, broken.signal]);
    client.on('error', () => broken.abort());
    client.on('notification', ({ payload = '' }) => {
      const [from, ...topics] = payload.split(',');
      if (from !== sender) for (const topic of topics) listeners.emit(topic);
    });
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}`);
    // Anything may have happened while nobody was listening.
    for (const topic of listeners.eventNames()) listeners.emit(topic);
    for (;;) {
      await sleep(CHECK_EVERY_MS, undefined, { signal });
      await client.query('SELECT 1');
    }
  }

  async function listen(): Promise<void> {
    const { signal } = closing;
    while (!signal.aborted) {
      const client = new Client({
        ...connectionTo(url),
        application_name: 'playloft news',
        query_timeout: CHECK_EVERY_MS,
      });
      await listenUntilBroken(client).catch((error: unknown) => log.debug(error, 'News broke off'));
      client.connection.stream.destroy();
      await sleep(SECOND_MS / 2, undefined, { signal }).catch(() => {});
    }
  }

  return {
    publish(topic, fresh) {
      listeners.emit(topic, fresh);
      if (isAlone) return;
      unsent.add(topic);
      sending ??= sendNotices();
    },
    subscribe(topic, listener) {
      if (!isAlone) listening ??= listen();
      listeners.on(topic, listener);
      return () => void listeners.off(topic, listener);
    },
    listenerCount: (topic) =>
      sum((topic ? [topic] : listeners.eventNames()).map((name) => listeners.listenerCount(name))),
    async close() {
      closing.abort();
      await Promise.all([sending, listening]);
    },
  };
}
