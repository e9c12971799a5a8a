import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { Config } from './config';

export function sha256(text: string | Buffer): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** A hash that only this site can make. `purpose` keeps one use from standing in for another. */
export function keyedHash({ secret }: Config, purpose: string, text: string): string {
  return createHmac('sha256', secret).update(`${purpose}:${text}`).digest('base64url');
}

/** Takes the same time wherever the two differ. */
export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}
