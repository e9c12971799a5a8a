/** The login as the app sees it, kept in step with the stored hint and with other tabs. */
import { create } from 'zustand';
import { storedUserId, storeUser, storeVisitor, watchHintInOtherTabs } from './loginHint';

interface Session {
  /** Undefined for a visitor. */
  userId: string | undefined;
  /** The server ended the last login, rather than the player. */
  hasLapsed: boolean;
}

export const useSession = create<Session>(() => ({ userId: storedUserId(), hasLapsed: false }));

watchHintInOtherTabs(() => {
  useSession.setState({ userId: storedUserId(), hasLapsed: false });
});

export function useUserId(): string | undefined {
  return useSession((session) => session.userId);
}

export function currentUserId(): string | undefined {
  return useSession.getState().userId;
}

export function startSession(userId: string): void {
  storeUser(userId);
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
