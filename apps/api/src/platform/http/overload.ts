/** Past a number of requests in hand, more are turned away at once, so that no queue grows. */
import { NEWS_PATH } from '@playloft/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Config } from '../config';
import { busy } from '../failure';

declare module 'fastify' {
  interface FastifyRequest {
    isInHand: boolean;
  }
}

/**
 * Files need no database, and health checks must tell a busy process from a dead one. A socket has
 * no answer, and so would never give its place back.
 */
function isCostly({ routeOptions: { url = '' } }: FastifyRequest): boolean {
  return (url.startsWith('/api/') && url !== NEWS_PATH) || url === '/*';
}

export function shedOverload(app: FastifyInstance, { MAX_REQUESTS_IN_HAND }: Config): void {
  let inHand = 0;
  app.decorateRequest('isInHand', false);
  // The first check spares the lookup of a login. Counting begins only once the body has come, so
  // that slow senders hold no place.
  app.addHook('onRequest', (request, _reply, done) => {
    done(inHand >= MAX_REQUESTS_IN_HAND && isCostly(request) ? busy() : undefined);
  });
  app.addHook('preHandler', (request, _reply, done) => {
    if (!isCostly(request)) return done();
    if (inHand >= MAX_REQUESTS_IN_HAND) return done(busy());
    inHand += 1;
    request.isInHand = true;
    done();
  });
  app.addHook('onSend', (request, _reply, _payload, done) => {
    if (request.isInHand) inHand -= 1;
    request.isInHand = false;
    done();
  });
}
