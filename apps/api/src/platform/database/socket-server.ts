/**
 * Lets many connections share PGlite, which is one Postgres session. A connection keeps that
 * session until it is idle again: a whole query, or a whole transaction.
 *
 * @electric-sql/pglite-socket takes turns message by message instead. Under load, one connection's
 * Bind then meets another's Parse, and gets the other's rows.
 */
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import type { PGlite } from '@electric-sql/pglite';

/** The first byte of a client's message. The startup message has only a length, which begins with 0. */
const STARTUP = 0;
const QUERY = 'Q'.charCodeAt(0);
const SYNC = 'S'.charCodeAt(0);
const TERMINATE = 'X'.charCodeAt(0);

const SYNC_MESSAGE = Buffer.from('S\0\0\0\x04');
const ROLLBACK_MESSAGE = Buffer.from('Q\0\0\0\x0dROLLBACK\0');
/** ReadyForQuery, outside any transaction. */
const IDLE = Buffer.from('Z\0\0\0\x05I');

type Messages = AsyncGenerator<Buffer, undefined>;

function lengthOfFirst(bytes: Buffer): number {
  if (bytes.length < 5) return Infinity;
  return bytes[0] === STARTUP ? bytes.readUInt32BE(0) : 1 + bytes.readUInt32BE(1);
}

async function* messagesOf(socket: Socket): Messages {
  let pending = Buffer.alloc(0);
  try {
    for await (const chunk of socket) {
      pending = Buffer.concat([pending, chunk]);
      while (pending.length >= lengthOfFirst(pending)) {
        const message = pending.subarray(0, lengthOfFirst(pending));
        pending = pending.subarray(message.length);
        if (message[0] === TERMINATE) return;
        yield message;
      }
    }
  } catch {
    // A broken connection is a closed one.
  }
}

function leavesIdle(message: Buffer, reply: Buffer): boolean {
  const asksForReady = message[0] === STARTUP || message[0] === QUERY || message[0] === SYNC;
  return asksForReady && reply.subarray(-IDLE.length).equals(IDLE);
}

async function takeTurn(db: PGlite, socket: Socket, first: Buffer, rest: Messages): Promise<void> {
  let message: Buffer | undefined = first;
  while (message) {
    const reply = Buffer.from(await db.execProtocolRaw(message));
    if (socket.writable) socket.write(reply);
    if (leavesIdle(message, reply)) return;
    message = (await rest.next()).value;
  }
  // The client left in mid-turn. What it had begun must not be there for the next one.
  await db.execProtocolRaw(SYNC_MESSAGE);
  await db.execProtocolRaw(ROLLBACK_MESSAGE);
}

async function converse(db: PGlite, socket: Socket): Promise<void> {
  const messages = messagesOf(socket);
  for await (const message of messages) {
    await db.runExclusive(() => takeTurn(db, socket, message, messages));
  }
}

/** Listens on a socket file. Returns what stops it. */
export async function serveSocket(db: PGlite, path: string): Promise<() => Promise<void>> {
  const conversations = new Map<Socket, Promise<void>>();
  const server = createServer((socket) => {
    // A write to a client that has just left fails. Its reader ends the conversation.
    socket.on('error', () => {});
    const conversation = converse(db, socket).finally(() => conversations.delete(socket));
    conversations.set(socket, conversation);
  });
  await once(server.listen(path), 'listening');

  return async () => {
    server.close();
    for (const socket of conversations.keys()) socket.destroy();
    await Promise.all(conversations.values());
  };
}
