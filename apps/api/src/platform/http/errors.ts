/** Every failure leaves as the envelope, with a message that names the cause. */
import { type Envelope, MESSAGES, REFUSED } from '@playloft/contracts';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { t } from '../../messages';
import { isUnavailable, missingThing } from '../database/client';
import { isDiskFull } from '../disk';
import { Failure, noRoom } from '../failure';
import { AS_WRITTEN, type Words } from '../words/words';

function explain(error: FastifyError, request: FastifyRequest): Failure {
  if (error instanceof Failure) return error;
  const thing = missingThing(error);
  if (thing) return new Failure(404, `There is no such ${thing}`);
  switch (error.code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return new Failure(413, `The body must not exceed ${request.routeOptions.bodyLimit} bytes`);
    case 'FST_ERR_CTP_INVALID_JSON_BODY':
      return new Failure(400, 'The body is not valid JSON');
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return new Failure(400, 'Send the body as JSON, with Content-Type: application/json');
  }
  if (error.statusCode && error.statusCode < 500) return new Failure(400, error.message);

  if (isDiskFull(error)) {
    request.log.warn('A request was refused, since the disk is full');
    return noRoom();
  }
  if (isUnavailable(error)) {
    request.log.warn({ code: error.code }, 'The database is unavailable');
    return new Failure(503, t('The service is unavailable. Please try again in a moment.'), 5);
  }
  request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  return new Failure(500, MESSAGES.wentWrong);
}

export function sendFailure(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
  words: Words = AS_WRITTEN,
): void {
  const { code, message, retryAfterSeconds } = explain(error, request);
  const envelope: Envelope<never> = {
    responseCode: code,
    responseMessage: message,
    ...(words.tag && { responseText: words.say(message) }),
    responseBody: null,
  };
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  // A route that serves files may have begun to describe one.
  reply
    .type('application/json; charset=utf-8')
    .removeHeader('content-encoding')
    .removeHeader('content-disposition')
    .code(code === REFUSED ? 200 : code)
    .header('cache-control', 'no-store')
    .send(envelope);
}
