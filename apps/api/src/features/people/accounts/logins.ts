import type { Login } from '@playloft/contracts';
import { t } from '../../../messages';
import { after } from '../../../platform/clock';
import { batched, uuidList } from '../../../platform/database/batch';
import type { Player } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { LOGINS } from '../../../platform/http/credentials';
import type { Caller, Context } from '../../../platform/http/handler';
import { loginIdIn, signToken } from '../../../platform/http/tokens';
import type { Services } from '../../../services';

export async function issueToken(services: Services, playerId: string): Promise<string> {
  const expiresAt = after(services.clock.now(), LOGINS.player.lastsMs);
  const login = await services.db.login.create({ data: { playerId, expiresAt } });
  return signToken(services, 'player', playerId, login);
}

export async function logIn(context: Context, playerId: string): Promise<Login> {
  if (await context.db.player.count({ where: { id: playerId, bannedAt: { not: null } } })) {
    throw refusal(
      t('This account has been banned. Please contact us if you think that is a mistake.'),
    );
  }
  const token = await issueToken(context, playerId);
  context.setLoginCookie(token);
  return { user_id: playerId, token };
}

const playerOfLogin = batched(async (db, loginIds) => {
  const rows = await db.$queryRaw<(Player & { loginId: string })[]>`/* prepared */
    SELECT logins.id AS "loginId", players.id, name, name_key AS "nameKey", email, language,
      email_verified AS "emailVerified", pending_email AS "pendingEmail",
      password_hash AS "passwordHash", phone, address, avatar, coins,
      referral_code AS "referralCode", referral_redeemed AS "referralRedeemed",
      unpaid_referrer_id AS "unpaidReferrerId", parent_email AS "parentEmail",
      parent_asked_at AS "parentAskedAt",
      parent_confirmed_at AS "parentConfirmedAt", created_at AS "createdAt", banned_at AS "bannedAt"
    FROM logins JOIN players ON players.id = player_id
    WHERE logins.id = ANY (${uuidList(loginIds)}) AND banned_at IS NULL`;
  return new Map(rows.map(({ loginId, ...player }) => [loginId, player]));
});

export async function findCaller(services: Services, token: string): Promise<Caller | undefined> {
  const loginId = loginIdIn(services, 'player', token);
  if (!loginId) return undefined;
  const player = await playerOfLogin(services.db, loginId);
  return player ? { player, loginId } : undefined;
}
