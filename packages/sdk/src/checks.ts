/** The page runs these on all that a game sends, and a game that runs alone gets the same errors. */
import { SDK_LIMITS } from '@playloft/contracts';

export function checkKey(key: unknown): string {
  const isText = typeof key === 'string' && !/[\p{Cc}\p{Surrogate}]/u.test(key);
  if (isText && key.length > 0 && key.length <= SDK_LIMITS.keyLength) return key;
  throw new TypeError(`A key must be text of 1 to ${SDK_LIMITS.keyLength} characters`);
}

/** Written out afresh, which escapes what a database could not store. */
export function checkJson(json: unknown): string {
  if (typeof json !== 'string') throw new TypeError('A save must be a value that JSON can hold');
  checkSaves([json]);
  return JSON.stringify(JSON.parse(json));
}

/** Takes all of a game's saves, as they would be after a change. */
export function checkSaves(jsons: string[]): void {
  const { keys, savesLength } = SDK_LIMITS;
  if (jsons.length > keys) throw new RangeError(`A game may save under ${keys} keys`);
  if (jsons.reduce((length, json) => length + json.length, 0) > savesLength) {
    throw new RangeError(`A game’s saves may hold ${savesLength} characters in all`);
  }
}

export function checkScore(score: unknown): number {
  if (typeof score === 'number' && Math.abs(score) <= SDK_LIMITS.score) return score;
  throw new TypeError(`A score must be a number from -${SDK_LIMITS.score} to ${SDK_LIMITS.score}`);
}
