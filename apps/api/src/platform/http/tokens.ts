/** A token is a signed pointer to a login's row. Deleting the row revokes it at once. */
import jwt from 'jsonwebtoken';
import type { Services } from '../../services';
import { SECOND_MS } from '../clock';
import type { LoginKind } from './credentials';

const ISSUER = 'playloft';

function toSeconds(time: Date): number {
  return Math.floor(time.getTime() / SECOND_MS);
}

export function signToken(
  { config, clock }: Pick<Services, 'config' | 'clock'>,
  audience: LoginKind,
  subject: string,
  login: { id: string; expiresAt: Date },
): string {
  const payload = { jti: login.id, iat: toSeconds(clock.now()), exp: toSeconds(login.expiresAt) };
  return jwt.sign(payload, config.secret, {
    issuer: ISSUER,
    audience,
    subject,
    algorithm: 'HS256',
  });
}

/** Undefined if the token is forged, expired or meant for the other kind of login. */
export function loginIdIn(
  { config, clock }: Services,
  audience: LoginKind,
  token: string,
): string | undefined {
  try {
    const payload = jwt.verify(token, config.secret, {
      issuer: ISSUER,
      audience,
      algorithms: ['HS256'],
      clockTimestamp: toSeconds(clock.now()),
    });
    return typeof payload === 'object' ? payload.jti : undefined;
  } catch {
    return undefined;
  }
}
