import { PrismaPg } from '@prisma/adapter-pg';
import { Prisma, PrismaClient } from '../../generated/prisma/client';
import { SECOND_MS } from '../clock';
import { sha256 } from '../digest';
import { CONNECT_TIMEOUT_MS, connectionTo, isEmbedded } from './connection';
import { WatchedPool } from './pool';

export * from '../../generated/prisma/client';

export type Database = PrismaClient;

/**
 * Inside a transaction, use only this. The embedded database runs one transaction at a time, so a
 * query on the outer client would wait for the transaction that waits for it.
 */
export type Transaction = Prisma.TransactionClient;

/** How a site's connections appear in `pg_stat_activity`. */
export const APPLICATION_NAME = 'playloft';

/** A hot query begins with this comment, and each connection then parses and plans it only once. */
const PREPARED = '/* prepared */';

const statementNames = new Map<string, string>();

/** An empty name is Postgres's own for a statement that is not kept. */
function statementNameGenerator({ sql }: { sql: string }): string {
  if (!sql.startsWith(PREPARED)) return '';
  const name = statementNames.get(sql) ?? sha256(sql);
  statementNames.set(sql, name);
  return name;
}

export function connect(url: string, poolSize: number, { isWatched = false } = {}): Database {
  // The embedded database is one session, which all connections share and which is never away.
  const isServer = !isEmbedded(url);
  const pool = new WatchedPool({
    ...connectionTo(url),
    application_name: APPLICATION_NAME,
    max: poolSize,
  });
  if (isWatched && isServer) void pool.watch();
  const adapter = new PrismaPg(pool, {
    disposeExternalPool: true,
    ...(isServer && { statementNameGenerator }),
  });
  const transactionOptions = { maxWait: CONNECT_TIMEOUT_MS, timeout: 30 * SECOND_MS };
  return new PrismaClient({ adapter, transactionOptions });
}

export function isDuplicate(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002';
}

/** What a query needed and did not find, as "app game". */
export function missingThing(error: unknown): string | undefined {
  const isMissing = error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2025';
  const model = isMissing ? error.meta?.modelName : undefined;
  return typeof model === 'string' ? model.replaceAll(/\B[A-Z]/g, ' $&').toLowerCase() : undefined;
}

/** Drops the fields that a request left out, which Prisma would refuse. */
export function given<Fields extends object>(
  fields: Fields,
): { [Name in keyof Fields]?: Exclude<Fields[Name], undefined> } {
  return Object(
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
  );
}

/** Prisma hands % and _ to LIKE as they are. */
export function literally(text: string): string {
  return text.replaceAll(/[\\%_]/g, '\\$&');
}

export function containing(text: string): { contains: string; mode: 'insensitive' } {
  return { contains: literally(text), mode: 'insensitive' };
}

const UNAVAILABLE_CODES = [
  'P1001',
  'P1002',
  'P1008',
  'P1017',
  'P2024',
  'P2028',
  'P2037',
  'ECONNREFUSED',
  'ECONNRESET',
  'EPIPE',
];
const UNAVAILABLE_WORDS =
  /database server|database system is|terminating connection|connection terminated|trying to connect|not queryable|closed the connection|too many clients/i;

/** Whether the database is away or overloaded, as opposed to the query being wrong. */
export function isUnavailable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return UNAVAILABLE_CODES.includes(code) || UNAVAILABLE_WORDS.test(error.message);
}

/** The row of a query that always gives exactly one. */
export async function one<Row>(query: Promise<Row[]>): Promise<Row> {
  const [row] = await query;
  if (row === undefined) throw new Error('The query gave no row');
  return row;
}
