/** Hands a newsletter to the outbox, a batch a minute. Each subscriber gets it once, whatever stops. */
import { schedule } from '../../../platform/jobs';
import { queueMail } from '../../../platform/mail/outbox';
import type { Services } from '../../../services';
import { newsLetter } from './letters';

/** So few that stopping a newsletter, or leaving the list, takes effect within a minute. */
const LETTERS_A_MINUTE = 500;

export const CONFIRMED = { confirmedAt: { not: null } };

/** The letters and the mark of how far it has come are committed together. */
function sendBatch(services: Services, id: number): Promise<void> {
  return services.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM newsletters WHERE id = ${id} FOR UPDATE`;
    const newsletter = await tx.newsletter.findUnique({ where: { id, status: 'sending' } });
    if (!newsletter) return;
    const { reachedId } = newsletter;
    const subscribers = await tx.subscriber.findMany({
      where: { ...CONFIRMED, ...(reachedId && { id: { gt: reachedId } }) },
      orderBy: { id: 'asc' },
      take: LETTERS_A_MINUTE,
    });
    for (const subscriber of subscribers) {
      await queueMail(services, tx, newsLetter(services, newsletter, subscriber), {
        canWait: true,
      });
    }
    await tx.newsletter.update({
      where: { id },
      data: {
        status: subscribers.length < LETTERS_A_MINUTE ? 'sent' : 'sending',
        reachedId: subscribers.at(-1)?.id ?? reachedId,
        recipients: { increment: subscribers.length },
      },
    });
  });
}

export async function sendNewsletters(services: Services): Promise<void> {
  const sending = await services.db.newsletter.findMany({
    where: { status: 'sending' },
    select: { id: true },
  });
  for (const { id } of sending) await sendBatch(services, id);
}

export function startSendingNewsletters(services: Services): Promise<void> {
  return schedule(services.jobs, 'send-newsletters', '* * * * *', () => sendNewsletters(services));
}
