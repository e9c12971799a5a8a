/** A parent has no account. A mailed link stands for her, for one child. */
import type { Child } from '@playloft/contracts';
import { t } from '../../../messages';
import { before, DAY_MS } from '../../../platform/clock';
import type { Player, Transaction } from '../../../platform/database/client';
import type { Letter } from '../../../platform/mail/letter';
import { queueMail } from '../../../platform/mail/outbox';
import { mailArrives } from '../../../platform/mail/transport';
import type { Services } from '../../../services';
import { issueLink, readToken } from '../accounts/mail-tokens';

const CONFIRM_WITHIN_DAYS = 7;

function consentLetter(siteName: string, { name }: Player, url: string): Omit<Letter, 'to'> {
  return {
    subject: t('May your child play on {siteName}?', { siteName }),
    paragraphs: [
      t(
        'A child has asked for an account with the nickname {name}, and gave this address as a parent’s.',
        { name },
      ),
      t(
        'We keep the nickname, a hash of the password, your address, and the child’s progress, scores and coins. Other players see only the nickname, an avatar, scores and replays. Each friend needs your approval. The account has no chat, tracking, marketing or purchases with money.',
      ),
    ],
    button: { label: t('Review the account'), url },
    footnote: t(
      'If you do nothing, the account never works, and is deleted in {confirmWithinDays} days.',
      { confirmWithinDays: CONFIRM_WITHIN_DAYS },
    ),
  };
}

function managementLetter({ name }: Player, url: string): Omit<Letter, 'to'> {
  return {
    subject: t('Your child’s account, {name}', { name }),
    paragraphs: [
      t(
        'With this link you can see and remove your child’s friends, download all that we hold about the account, or delete it.',
      ),
    ],
    button: { label: t('Manage the account'), url },
    footnote: t('The link works for seven days. You can ask for another on the same page.'),
  };
}

export async function writeToParent(
  services: Services,
  tx: Transaction,
  child: Player,
  to: string,
): Promise<void> {
  const url = await issueLink(services, tx, { purpose: 'parent', playerId: child.id, sentTo: to });
  const letter = child.parentConfirmedAt
    ? managementLetter(child, url)
    : consentLetter(services.design.current().name, child, url);
  await queueMail(services, tx, { to, language: child.language, ...letter });
  const firstAsking = { id: child.id, parentAskedAt: null };
  await tx.player.updateMany({ where: firstAsking, data: { parentAskedAt: services.clock.now() } });
}

export async function childFor(services: Services, token: string): Promise<Player> {
  return (await readToken(services, 'parent', token)).player;
}

export function toChild({ name, avatar, createdAt, parentConfirmedAt }: Player): Child {
  const confirmed = parentConfirmedAt !== null;
  return { user_name: name, avatar, created_at: createdAt.toISOString(), confirmed };
}

/** A parent's week begins only when she has been sent a mail that could reach her. */
export async function expireUnconfirmedChildren(services: Services): Promise<void> {
  const { db, config, clock } = services;
  if (!mailArrives(config)) return;
  const unconfirmed = { parentEmail: { not: null }, parentConfirmedAt: null };
  const parentAskedAt = { lt: before(clock.now(), CONFIRM_WITHIN_DAYS * DAY_MS) };
  await db.player.deleteMany({ where: { ...unconfirmed, parentAskedAt } });
  for (const child of await db.player.findMany({
    where: { ...unconfirmed, parentAskedAt: null },
  })) {
    const to = child.parentEmail;
    if (to) await db.$transaction((tx) => writeToParent(services, tx, child, to));
  }
}
