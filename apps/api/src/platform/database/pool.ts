/**
 * A database that refuses connections fails each query at once. One that has fallen silent would
 * hold each for a whole timeout, so a watch on a connection of its own declares it away.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Pool, type PoolClient, type PoolConfig } from 'pg';
import { SECOND_MS } from '../clock';

type Connected = Parameters<Pool['connect']>[0];

const WATCH_EVERY_MS = SECOND_MS;
const WATCH_TIMEOUT_MS = 2 * SECOND_MS;
/** One miss may be this process's own stall. */
const MISSES_TO_BE_AWAY = 2;

export class WatchedPool extends Pool {
  private misses = 0;
  private readonly clients = new Set<PoolClient>();

  constructor(private readonly settings: PoolConfig) {
    super(settings);
    // Whoever is using a connection that breaks hears of it through the query.
    this.on('connect', (client) => this.clients.add(client.on('error', () => {})));
    this.on('remove', (client) => this.clients.delete(client));
  }

  override connect(): Promise<PoolClient>;
  override connect(callback: Connected): void;
  override connect(callback?: Connected): Promise<PoolClient> | void {
    if (this.misses < MISSES_TO_BE_AWAY)
      return callback ? super.connect(callback) : super.connect();
    const away = new Error('The database server does not answer');
    return callback ? callback(away, undefined, () => {}) : Promise.reject(away);
  }

  /** Runs until the pool ends. */
  async watch(): Promise<void> {
    while (!this.ending) {
      const timeouts = {
        connectionTimeoutMillis: WATCH_TIMEOUT_MS,
        query_timeout: WATCH_TIMEOUT_MS,
      };
      const probe = new Client({ ...this.settings, ...timeouts }).on('error', () => {});
      try {
        await probe.connect();
        while (!this.ending) {
          await probe.query('SELECT 1');
          this.misses = 0;
          await sleep(WATCH_EVERY_MS);
        }
      } catch (error) {
        this.noteFailure(error);
      }
      probe.connection.stream.destroy();
      if (!this.ending) await sleep(WATCH_EVERY_MS / 4);
    }
  }

  private noteFailure(error: unknown): void {
    // A refusal is an answer, and queries get theirs as quickly.
    const isSilence = error instanceof Error && /timeout/i.test(error.message);
    this.misses = isSilence ? this.misses + 1 : 0;
    if (this.misses !== MISSES_TO_BE_AWAY) return;
    for (const client of this.clients) Object(client).connection.stream.destroy();
  }
}
