/** The tokens that hold this device's places in matches, races and challenges. */
import { hasTexts, readList, readText, writeJson, writeText } from '../device/storage';
import { currentUserId } from './session';

export type PassKind = 'match' | 'race' | 'challenge';

interface Pass {
  id: string;
  token: string;
}

const MOST_KEPT = 50;
const NICKNAME_KEY = 'nickname';

function keyOf(kind: PassKind, owner = 'guest'): string {
  return `passes:${owner}:${kind}`;
}

function stored(key: string): Pass[] {
  return readList(key, (value): value is Pass => hasTexts(value, 'id', 'token'));
}

/** Newest first. A visitor who logs in keeps hers, and an account's are hidden at logout. */
export function passesOf(kind: PassKind): Pass[] {
  const keys = new Set([keyOf(kind, currentUserId()), keyOf(kind)]);
  return [...keys].flatMap(stored).slice(0, MOST_KEPT);
}

export function tokenFor(kind: PassKind, id: string): string | undefined {
  return passesOf(kind).find((pass) => pass.id === id)?.token;
}

export function keepPass(kind: PassKind, pass: Pass, nickname?: string): void {
  const key = keyOf(kind, currentUserId());
  const others = stored(key).filter(({ id }) => id !== pass.id);
  writeJson(key, [pass, ...others].slice(0, MOST_KEPT));
  if (nickname && !currentUserId()) writeText(NICKNAME_KEY, nickname);
}

export function dropPass(kind: PassKind, id: string): void {
  for (const key of [keyOf(kind, currentUserId()), keyOf(kind)]) {
    writeJson(
      key,
      stored(key).filter((pass) => pass.id !== id),
    );
  }
}

/** For a request, so that a visitor keeps her name from room to room. */
export function asGuest(): { nickname: string | undefined } {
  return { nickname: readText(NICKNAME_KEY)?.slice(0, 40) };
}
