/** Encrypts what must be read again, so that a copy of the database does not reveal it. */
import { compactDecrypt, CompactEncrypt } from 'jose';
import type { Config } from './config';
import { keyedHash } from './digest';

/** Each has a key of its own, made from the site's secret. */
type Purpose = 'outbox' | 'answer' | 'two-step';

function keyFor(config: Config, purpose: Purpose): Uint8Array {
  return Buffer.from(keyedHash(config, purpose, 'key'), 'base64url');
}

export function seal(config: Config, purpose: Purpose, value: unknown): Promise<string> {
  return new CompactEncrypt(Buffer.from(JSON.stringify(value)))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(keyFor(config, purpose));
}

/** Throws if the site's secret has changed since. */
export async function unseal<Value>(
  config: Config,
  purpose: Purpose,
  sealed: string,
): Promise<Value> {
  const { plaintext } = await compactDecrypt(sealed, keyFor(config, purpose));
  return JSON.parse(Buffer.from(plaintext).toString());
}
