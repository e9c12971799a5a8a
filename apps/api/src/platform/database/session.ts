/**
 * The embedded database's one session, and what a Postgres server's parent process would do for it.
 * On a disk that is nearly full it only reads. After a crash it is opened afresh from its log.
 */
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { diskFull, hasRoom } from '../disk';
import { openPglite } from './pglite';

/** Gives Postgres one message of its protocol, and returns the reply. */
export type Send = (message: Buffer) => Promise<Buffer>;

export interface Session {
  /** Borrowers take turns, in the order in which they asked. */
  lend(borrower: (send: Send) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

export async function openSession(dataDir: string): Promise<Session> {
  let db: PGlite | undefined;
  let crash: Error | undefined;
  let isReadOnly = false;
  let lastTurn: Promise<unknown> = Promise.resolve();

  async function prepare(): Promise<PGlite> {
    const isFull = !hasRoom(dataDir);
    if (!db) {
      if (isFull) throw diskFull(dataDir);
      [crash, isReadOnly] = [undefined, false];
      db = await openPglite(join(dataDir, 'postgres'), (line) => (crash = new Error(line)));
    }
    if (isReadOnly !== isFull) await db.exec(`SET default_transaction_read_only = ${isFull}`);
    isReadOnly = isFull;
    return db;
  }

  async function send(open: PGlite, message: Buffer): Promise<Buffer> {
    // As a stream, since `execProtocolRaw` also parses each reply, and keeps its rows for ever.
    const reply: Buffer[] = [];
    await open
      .execProtocolRawStream(message, { onRawData: (bytes) => reply.push(Buffer.from(bytes)) })
      .catch((error: unknown) => {
        crash ??= new Error('The database server failed', { cause: error });
      });
    if (!crash) return Buffer.concat(reply);
    // Any further message, even a goodbye, would spin for ever on a lock that the crash left held.
    db = undefined;
    await open.fs?.closeFs().catch(() => {});
    throw crash;
  }

  await prepare();
  return {
    lend(borrower) {
      const turn = lastTurn
        .then(prepare)
        .then((open) => borrower((message) => send(open, message)));
      lastTurn = turn.catch(() => {});
      return turn;
    },
    async close() {
      await lastTurn;
      await db?.close();
    },
  };
}
