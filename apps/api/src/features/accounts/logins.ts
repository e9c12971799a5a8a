import type { Login } from '@playloft/contracts';
import { after } from '../../platform/clock';
import { refusal } from '../../platform/failure';
import { LOGINS } from '../../platform/http/credentials';
import type { Caller, Context } from '../../platform/http/handler';
import { loginIdIn, signToken } from '../../platform/http/tokens';
import type { Services } from '../../services';

export async function issueToken(services: Services, playerId: string): Promise<string> {
  const expiresAt = after(services.clock.now(), LOGINS.player.lastsMs);
  const login = await services.db.login.create({ data: { playerId, expiresAt } });
  return signToken(services, 'player', playerId, login);
}

export async function logIn(context: Context, playerId: string): Promise<Login> {
  if (await context.db.player.count({ where: { id: playerId, bannedAt: { not: null } } })) {
    throw refusal(
      'This account has been banned. Please contact us if you think that is a mistake.',
    );
  }
  const token = await issueToken(context, playerId);
  context.setLoginCookie(token);
  return { user_id: playerId, token };
}

export async function findCaller(services: Services, token: string): Promise<Caller | undefined> {
  const loginId = loginIdIn(services, 'player', token);
  if (!loginId) return undefined;
  const player = await services.db.player.findFirst({
    where: { logins: { some: { id: loginId } }, bannedAt: null },
  });
  return player ? { player, loginId } : undefined;
}
