/** JSON lines on standard output, with no secrets and nothing that names a person. */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config';

/** Nothing logs these on purpose. They turn up in other programs' messages, such as a mail server's. */
const PRIVATE = [
  /(?<=:\/\/)[^\s/"\\]+(?=@)/g,
  /(?<![\w.%+-])[\w.%+-]+@(?!\d+\.\d+\.\d)[\p{L}\d-]+(\.[\p{L}\d-]+)+/gu,
  /\b(?:[sr]k_(?:live|test)|whsec)_[\w*]+/g,
  /\beyJ[\w-]+\.[\w.-]+/g,
  /(?<=token=)[\w.%-]+/g,
];

function scrub(line: string): string {
  return PRIVATE.reduce((text, pattern) => text.replaceAll(pattern, '[hidden]'), line);
}

/** Prisma quotes a query's values above its last line, and Postgres quotes rows in other fields. */
function gistOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return (message.trim().split('\n').at(-1) ?? '').replace(/Failing row contains.*/, '');
}

function describeError(error: unknown): object {
  const { name, code, stack } = Object(error);
  const frames = String(stack)
    .split('\n')
    .filter((line) => line.startsWith('    at '));
  return { type: name, code, message: gistOf(error), stack: frames.join('\n') };
}

export function createLog(config: Config, destination?: DestinationStream): Logger {
  return pino(
    {
      level: config.LOG_LEVEL,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
      hooks: { streamWrite: scrub },
    },
    destination,
  );
}

/** A proxy's own id is kept, so that its log and ours can be joined. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = String(headers['x-request-id'] ?? '');
  return /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
}

/** A request is logged by its route's pattern. Its address can hold a search or a mailed token. */
export function logRequests(app: FastifyInstance, { LOG_LEVEL }: Config): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  if (LOG_LEVEL !== 'info' && LOG_LEVEL !== 'debug') return;
  app.addHook('onResponse', ({ log, method, routeOptions }, reply, done) => {
    const ms = Math.round(reply.elapsedTime);
    log.info({ method, route: routeOptions.url, status: reply.statusCode, ms }, 'request');
    done();
  });
}
