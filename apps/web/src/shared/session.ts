/**
 * Who the page takes to be logged in. This is a display hint: the credential is an HttpOnly
 * cookie that only the server reads, and a 401 corrects the hint.
 */
import { create } from 'zustand';
import { randomId } from './randomId';
import { readText, remove, watchOtherTabs, writeText } from './storage';

const ID_KEY = 'userloginidtoken';
const LOGGED_IN_KEY = 'userlogin';

interface Session {
  /** Undefined for a visitor. */
  userId: string | undefined;
  /** The server ended the last login, rather than the player. */
  hasLapsed: boolean;
}

function storedUserId(): string | undefined {
  return (readText(LOGGED_IN_KEY) === 'true' && readText(ID_KEY)) || undefined;
}

function storeVisitor(): void {
  remove(LOGGED_IN_KEY);
  writeText(ID_KEY, randomId());
}

if (!readText(ID_KEY)) storeVisitor();

export const useSession = create<Session>(() => ({ userId: storedUserId(), hasLapsed: false }));

watchOtherTabs([ID_KEY, LOGGED_IN_KEY], () => {
  useSession.setState({ userId: storedUserId(), hasLapsed: false });
});

export function useUserId(): string | undefined {
  return useSession((session) => session.userId);
}

export function currentUserId(): string | undefined {
  return useSession.getState().userId;
}

export function startSession(userId: string): void {
  writeText(ID_KEY, userId);
  writeText(LOGGED_IN_KEY, 'true');
  useSession.setState({ userId, hasLapsed: false });
}

export function endSession(cause: 'logout' | 'lapse'): void {
  storeVisitor();
  useSession.setState({ userId: undefined, hasLapsed: cause === 'lapse' });
}

/** Calls back on each login and logout, in this tab or another. */
export function watchUser(onChange: (userId?: string, formerId?: string) => void): void {
  useSession.subscribe(({ userId }, former) => {
    if (userId !== former.userId) onChange(userId, former.userId);
  });
}
