/**
 * Who the page takes to be logged in. This is a display hint: the credential is an HttpOnly
 * cookie that only the server reads, and a 401 corrects the hint.
 */
import { randomId } from './randomId';
import { readText, remove, watchOtherTabs, writeText } from './storage';

const ID_KEY = 'userloginidtoken';
const LOGGED_IN_KEY = 'userlogin';

export function storedUserId(): string | undefined {
  return (readText(LOGGED_IN_KEY) === 'true' && readText(ID_KEY)) || undefined;
}

export function storeUser(userId: string): void {
  writeText(ID_KEY, userId);
  writeText(LOGGED_IN_KEY, 'true');
}

export function storeVisitor(): void {
  remove(LOGGED_IN_KEY);
  writeText(ID_KEY, randomId());
}

export function watchHintInOtherTabs(onChange: () => void): void {
  watchOtherTabs([ID_KEY, LOGGED_IN_KEY], onChange);
}

if (!readText(ID_KEY)) storeVisitor();
