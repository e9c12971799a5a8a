/** A link to a private file says what it grants and until when, under the site's signature. */
import type { Services } from '../../services';
import { after, MINUTE_MS } from '../clock';
import { isSameSecret, keyedHash } from '../digest';

type Purpose = 'download' | 'backup';

const LASTS_MS = 5 * MINUTE_MS;

export function signGrant(
  { config, clock }: Services,
  purpose: Purpose,
  parts: (string | number)[],
): { token: string; expiresAt: Date } {
  const expiresAt = after(clock.now(), LASTS_MS);
  const grant = [...parts, expiresAt.getTime()].join('.');
  return { token: `${grant}.${keyedHash(config, purpose, grant)}`, expiresAt };
}

/** Its parts, cut at each full stop. Undefined if it is forged or has expired. */
export function readGrant(
  { config, clock }: Services,
  purpose: Purpose,
  token: unknown,
): string[] | undefined {
  const parts = String(token).split('.');
  const signature = parts.pop() ?? '';
  const isGenuine = isSameSecret(signature, keyedHash(config, purpose, parts.join('.')));
  return isGenuine && clock.now().getTime() <= Number(parts.pop()) ? parts : undefined;
}
