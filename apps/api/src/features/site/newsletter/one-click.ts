/** RFC 8058: a mail program posts a form here, with no cookies. The address alone says who leaves. */
import { PAGES } from '@playloft/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { mailedLink } from '../../../platform/mail/links';
import type { Services } from '../../../services';
import { ONE_CLICK_PATH } from './letters';
import { unsubscribe } from './subscriptions';

function tokenOf({ query }: FastifyRequest): string {
  return String(Object(query).token);
}

export async function oneClickRoutes(app: FastifyInstance, services: Services): Promise<void> {
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 4096 }, async () => undefined);

  app.post(ONE_CLICK_PATH, async (request) => {
    await unsubscribe(services, tokenOf(request));
    return 'You are unsubscribed.';
  });

  // Scanners open every link in a mail, so a GET only leads to the page with the button.
  app.get(ONE_CLICK_PATH, (request, reply) => {
    const token = encodeURIComponent(tokenOf(request));
    return reply.redirect(mailedLink(services.config, PAGES.unsubscribe.path, token));
  });
}
