import { t } from '../../../messages';
import { before, DAY_MS } from '../../../platform/clock';
import { refusal } from '../../../platform/failure';
import type { Context } from '../../../platform/http/handler';
import { throttleMail } from '../../../platform/mail/limits';
import { queueMail } from '../../../platform/mail/outbox';
import type { Services } from '../../../services';
import { isChild } from '../../people/accounts/players';
import {
  CONFIRM_WITHIN_DAYS,
  confirmationLetter,
  leavingLetter,
  newSubscriberLetter,
  welcomeLetter,
} from './letters';
import { subscriberIdIn } from './tokens';

/** The answer is the same whether or not the address is on the list. */
export async function subscribe(context: Context, email: string): Promise<void> {
  const { db, clock, player } = context;
  if (isChild(player)) throw refusal(t('The newsletter is not for children’s accounts'));
  await throttleMail(context, email);
  const requestedAt = clock.now();
  const language = context.words.tag ?? null;
  await db.$transaction(async (tx) => {
    const subscriber = await tx.subscriber.upsert({
      where: { email },
      create: { email, requestedAt, language },
      update: { requestedAt, language },
    });
    const letter = subscriber.confirmedAt ? welcomeLetter : confirmationLetter;
    await queueMail(context, tx, letter(context, subscriber));
  });
}

export async function confirmSubscription(services: Services, token: string): Promise<void> {
  const { db, config, clock } = services;
  const id = subscriberIdIn(config, 'subscribe', token);
  await db.$transaction(async (tx) => {
    const [confirmed] = await tx.subscriber.updateManyAndReturn({
      where: { id, confirmedAt: null },
      data: { confirmedAt: clock.now() },
    });
    if (confirmed) {
      await queueMail(services, tx, welcomeLetter(services, confirmed));
      await queueMail(services, tx, newSubscriberLetter(config, confirmed));
    } else if ((await tx.subscriber.count({ where: { id } })) === 0) {
      throw refusal(t('This link has expired. Please subscribe again.'));
    }
  });
}

export async function unsubscribe({ db, config }: Services, token: string): Promise<void> {
  await db.subscriber.deleteMany({ where: { id: subscriberIdIn(config, 'unsubscribe', token) } });
}

/** Typing an address proves nothing, so its owner gets a link. */
export async function mailUnsubscribeLink(context: Context, email: string): Promise<void> {
  const { db } = context;
  await throttleMail(context, email);
  const subscriber = await db.subscriber.findUnique({ where: { email } });
  if (subscriber) await queueMail(context, db, leavingLetter(context, subscriber));
}

export async function expireUnconfirmedSubscribers({ db, clock }: Services): Promise<void> {
  const requestedAt = { lt: before(clock.now(), CONFIRM_WITHIN_DAYS * DAY_MS) };
  await db.subscriber.deleteMany({ where: { confirmedAt: null, requestedAt } });
}
