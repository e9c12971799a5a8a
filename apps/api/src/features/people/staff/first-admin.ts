/**
 * A site with no admin prints a link as it starts, and whoever opens it becomes the first. The link
 * is signed and stored nowhere. It works once, since a site that has an admin never loses its last.
 */
import { CLAIM_PATH } from '@playloft/contracts';
import { DAY_MS } from '../../../platform/clock';
import type { Config } from '../../../platform/config';
import type { Transaction } from '../../../platform/database/client';
import { isSameSecret, keyedHash } from '../../../platform/digest';
import { refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { issueStaffToken } from './logins';
import { createStaff, takeTurnOnRoles, toMember } from './members';

const LASTS_MS = DAY_MS;

function tokenUntil(config: Config, endsAtMs: number): string {
  return `${endsAtMs}.${keyedHash(config, 'first admin', String(endsAtMs))}`;
}

async function hasAdmin(db: Transaction): Promise<boolean> {
  return (await db.staff.count({ where: { role: 'admin' } })) > 0;
}

/** Undefined once the site has an admin. As a fragment, the token reaches no proxy's log. */
export async function claimPath({ db, config, clock }: Services): Promise<string | undefined> {
  if (await hasAdmin(db)) return undefined;
  return `${CLAIM_PATH}#${tokenUntil(config, clock.now().getTime() + LASTS_MS)}`;
}

export const claimSite: Handler<'admin/claim_site'> = async (
  { token, email_address: email, password },
  context,
) => {
  const { db, config, clock } = context;
  const endsAtMs = parseInt(token);
  if (!isSameSecret(token, tokenUntil(config, endsAtMs))) {
    throw refusal('This link is not valid. Please check that you copied all of it.');
  }
  const staff = await createStaff(
    context,
    { actor: email, reason: '' },
    { email, role: 'admin', password },
    async (tx) => {
      await takeTurnOnRoles(tx);
      if (await hasAdmin(tx)) throw refusal('This site already has its admin. Please sign in.');
      if (endsAtMs < clock.now().getTime())
        throw refusal('This link has expired. Start the site again for a new one.');
    },
  );
  context.setLoginCookie(await issueStaffToken(context, db, staff.id), 'staff');
  return toMember(context, staff);
};
