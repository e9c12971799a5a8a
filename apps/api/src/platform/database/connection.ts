/** From a database's address to the driver's settings. Every connection is made with these. */
import { Socket } from 'node:net';
import type { ClientConfig } from 'pg';
import { parse } from 'pg-connection-string';
import { SECOND_MS } from '../clock';

export const CONNECT_TIMEOUT_MS = 10 * SECOND_MS;

/** `pipe` is a socket file, or on Windows a named pipe. */
export function embeddedUrl(pipe: string): string {
  return `postgres://postgres@localhost/postgres?sslmode=disable&pipe=${encodeURIComponent(pipe)}`;
}

export function isEmbedded(url: string): boolean {
  return 'pipe' in parse(url);
}

/** The driver can name only a host or a Unix socket's folder, so its choice is overruled. */
function socketTo(pipe: string): Socket {
  const socket = new Socket();
  const connect = socket.connect.bind(socket);
  return Object.assign(socket, { connect: () => connect(pipe) });
}

export function connectionTo(url: string): ClientConfig {
  const { pipe, options = '', ...address } = parse(url);
  return {
    // The driver reads these as it would the address itself, though their types differ.
    ...(address as ClientConfig),
    ...(typeof pipe === 'string' && { stream: () => socketTo(pipe) }),
    // Prisma sends times without a zone, and days turn in the session's. The last option wins.
    options: `${options} -c TimeZone=UTC`.trim(),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  };
}
