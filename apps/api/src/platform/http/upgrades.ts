/** Which requests may leave HTTP for a WebSocket, and the end of those that set out and never arrive. */
import { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { NEWS_PATH } from '@playloft/contracts';
import type { FastifyInstance } from 'fastify';
import { SECOND_MS } from '../clock';

const HANDSHAKE_MS = 10 * SECOND_MS;

const asking = new WeakSet<IncomingMessage>();

/**
 * Once anything listens for upgrades, Node stops reading every request that asks for one, such as a
 * POST with `Upgrade: h2c` from curl or Java. Node 20 has no say in that but this field.
 */
export class Request extends IncomingMessage {
  get upgrade(): boolean {
    return asking.has(this) && this.method === 'GET' && this.url === NEWS_PATH;
  }

  set upgrade(isAsked: boolean | null) {
    if (isAsked) asking.add(this);
    else asking.delete(this);
  }
}

/** Node neither times such a connection out nor closes it at a stop. Returns what adopts one. */
export function watchUpgrades(app: FastifyInstance): (connection: Duplex) => void {
  const deadlines = new Map<Duplex, NodeJS.Timeout>();
  app.server.on('upgrade', (_request, connection) => {
    deadlines.set(connection, setTimeout(() => connection.destroy(), HANDSHAKE_MS).unref());
    connection.once('close', () => {
      clearTimeout(deadlines.get(connection));
      deadlines.delete(connection);
    });
  });
  // A polite goodbye would wait for phones that are asleep.
  app.addHook('preClose', (done) => {
    app.server.removeAllListeners('upgrade');
    for (const connection of deadlines.keys()) connection.destroy();
    done();
  });
  return (connection) => clearTimeout(deadlines.get(connection));
}
