/**
 * Who the page takes to be logged in. This is a display hint: the credential is an HttpOnly
 * cookie that only the server reads, and a 401 corrects the hint.
 */
import { randomId } from '../device/randomId';
import { readText, remove, watchOtherTabs, writeText } from '../device/storage';

const ID_KEY = 'userloginidtoken';
const LOGGED_IN_KEY = 'userlogin';
const UNCHECKED_KEY = 'loginUnchecked';

export function storedUserId(): string | undefined {
  return (readText(LOGGED_IN_KEY) === 'true' && readText(ID_KEY)) || undefined;
}

export function storeUser(userId: string): void {
  remove(UNCHECKED_KEY);
  writeText(ID_KEY, userId);
  writeText(LOGGED_IN_KEY, 'true');
}

export function storeVisitor(): void {
  remove(UNCHECKED_KEY);
  remove(LOGGED_IN_KEY);
  writeText(ID_KEY, randomId());
}

export function watchHintInOtherTabs(onChange: () => void): void {
  watchOtherTabs([ID_KEY, LOGGED_IN_KEY], onChange);
}

/** Storage was found empty, and the server has yet to say whether the cookie went with it. */
export function isHintUnchecked(): boolean {
  return readText(UNCHECKED_KEY) !== undefined;
}

if (!readText(ID_KEY)) {
  storeVisitor();
  writeText(UNCHECKED_KEY, 'true');
}
