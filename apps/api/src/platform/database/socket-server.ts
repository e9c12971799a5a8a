/**
 * Lets many connections share PGlite, which is one Postgres session. A connection keeps that
 * session until it is idle again: a whole query, or a whole transaction.
 *
 * @electric-sql/pglite-socket takes turns message by message instead. Under load, one connection's
 * Bind then meets another's Parse, and gets the other's rows.
 */
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { messageOf } from '../failure';
import type { Send, Session } from './session';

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

async function takeTurn(send: Send, socket: Socket, first: Buffer, rest: Messages): Promise<void> {
  let message: Buffer | undefined = first;
  while (message) {
    const reply = await send(message);
    if (socket.writable) socket.write(reply);
    if (leavesIdle(message, reply)) return;
    message = (await rest.next()).value;
  }
  // The client left in mid-turn. What it had begun must not be there for the next one.
  await send(SYNC_MESSAGE);
  await send(ROLLBACK_MESSAGE);
}

/** An ErrorResponse that ends a connection, with the code for a server that cannot be used now. */
function farewell(error: unknown): Buffer {
  const text = `The database server is away. ${messageOf(error)}`;
  const message = Buffer.from(`E\0\0\0\0SFATAL\0C57P03\0M${text}\0\0`);
  message.writeUInt32BE(message.length - 1, 1);
  return message;
}

async function converse(session: Session, socket: Socket): Promise<void> {
  const messages = messagesOf(socket);
  for await (const message of messages) {
    try {
      await session.lend((send) => takeTurn(send, socket, message, messages));
    } catch (error) {
      await new Promise<void>((sent) => socket.end(farewell(error), sent));
      return;
    }
  }
}

/** Listens on a socket file or a named pipe. Returns what stops it. */
export async function serveSocket(session: Session, path: string): Promise<() => Promise<void>> {
  const conversations = new Map<Socket, Promise<void>>();
  const server = createServer((socket) => {
    // A write to a client that has just left fails. Its reader ends the conversation.
    socket.on('error', () => {});
    const conversation = converse(session, socket).finally(() => conversations.delete(socket));
    conversations.set(socket, conversation);
  });
  await once(server.listen(path), 'listening');

  return async () => {
    server.close();
    for (const socket of conversations.keys()) socket.destroy();
    await Promise.all(conversations.values());
  };
}
