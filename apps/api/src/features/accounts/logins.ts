/** A token is a signed pointer to a row of `logins`. Deleting the row revokes it at once. */
import type { Login } from '@playloft/contracts';
import jwt from 'jsonwebtoken';
import { after, SECOND_MS } from '../../platform/clock';
import { LOGIN_MS } from '../../platform/http/credentials';
import type { Authenticate, Context } from '../../platform/http/handler';
import type { Services } from '../../services';

const CLAIMS = { issuer: 'playloft', audience: 'player' };

function toSeconds(time: Date): number {
  return Math.floor(time.getTime() / SECOND_MS);
}

export async function issueToken(
  { db, config, clock }: Services,
  playerId: string,
): Promise<string> {
  const now = clock.now();
  const expiresAt = after(now, LOGIN_MS);
  const login = await db.login.create({ data: { playerId, expiresAt } });
  const payload = { sub: playerId, jti: login.id, iat: toSeconds(now), exp: toSeconds(expiresAt) };
  return jwt.sign(payload, config.secret, { ...CLAIMS, algorithm: 'HS256' });
}

export async function logIn(context: Context, playerId: string): Promise<Login> {
  const token = await issueToken(context, playerId);
  context.setLoginCookie(token);
  return { user_id: playerId, token };
}

function loginIdIn(token: string, { config, clock }: Services): string | undefined {
  try {
    const payload = jwt.verify(token, config.secret, {
      ...CLAIMS,
      algorithms: ['HS256'],
      clockTimestamp: toSeconds(clock.now()),
    });
    return typeof payload === 'object' ? payload.jti : undefined;
  } catch {
    return undefined;
  }
}

export const authenticate: Authenticate = async (services, token) => {
  const loginId = loginIdIn(token, services);
  if (!loginId) return undefined;
  const player = await services.db.player.findFirst({
    where: { logins: { some: { id: loginId } } },
  });
  return player ? { player, loginId } : undefined;
};
