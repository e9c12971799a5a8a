/** The secrets in mailed links. Only their hashes are stored. */
import { randomBytes } from 'node:crypto';
import { PAGES } from '@playloft/contracts';
import { t } from '../../../messages';
import { after, DAY_MS, HOUR_MS } from '../../../platform/clock';
import type {
  MailToken,
  Player,
  TokenPurpose,
  Transaction,
} from '../../../platform/database/client';
import { sha256 } from '../../../platform/digest';
import { type Failure, refusal } from '../../../platform/failure';
import { mailedLink } from '../../../platform/mail/links';
import type { Services } from '../../../services';

const PURPOSES: Record<TokenPurpose, { path: string; lifeMs: number }> = {
  reset: { path: PAGES.resetPassword.path, lifeMs: HOUR_MS },
  verify: { path: PAGES.verifyEmail.path, lifeMs: 7 * DAY_MS },
  parent: { path: PAGES.parent.path, lifeMs: 7 * DAY_MS },
};

function deadLink(): Failure {
  return refusal(t('This link has expired or is no longer valid. Please ask for a new one.'));
}

export async function issueLink(
  { config, clock }: Services,
  tx: Transaction,
  grant: Pick<MailToken, 'purpose' | 'playerId' | 'sentTo'>,
): Promise<string> {
  const { path, lifeMs } = PURPOSES[grant.purpose];
  const token = randomBytes(32).toString('base64url');
  const expiresAt = after(clock.now(), lifeMs);
  await tx.mailToken.create({ data: { ...grant, hash: sha256(token), expiresAt } });
  return mailedLink(config, path, token);
}

/** What a token grants, without using it up. */
export async function readToken(
  { db, clock }: Services,
  purpose: TokenPurpose,
  token: string,
): Promise<MailToken & { player: Player }> {
  const grant = await db.mailToken.findFirst({
    where: { hash: sha256(token), purpose, expiresAt: { gt: clock.now() } },
    include: { player: true },
  });
  if (!grant) throw deadLink();
  return grant;
}

/** Of two requests with the same token, only one gets past this. */
export async function useUp(tx: Transaction, { hash }: MailToken): Promise<void> {
  const { count } = await tx.mailToken.deleteMany({ where: { hash } });
  if (count === 0) throw deadLink();
}
