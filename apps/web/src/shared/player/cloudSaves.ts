/**
 * Progress follows a player between devices. The server keeps the better of each record, so it is
 * always safe to send everything, and a sync that fails is made up for by the next.
 */
import { create } from 'zustand';
import { call } from '../api/client';
import { currentUserId, watchUser } from '../session/session';
import { worldAccount } from './worldAccount';

const GUEST = 'guest';
/** A game waits no longer than this for a new login's progress. */
const PATIENCE_MS = 3_000;

/** The player whose progress is on its way to this device, just after she logged in. */
export const useArrival = create<{ userId: string | undefined }>(() => ({ userId: undefined }));

async function exchange(userId: string, only?: string): Promise<void> {
  const { handOver, mergeBests, readBests } = await import('@playloft/engine/profiles');
  const { saves } = await call('user/sync_saves', {
    user_id: userId,
    only,
    saves: [...readBests(GUEST), ...readBests(userId)].filter(({ slug }) => !only || slug === only),
  });
  mergeBests(userId, saves);
  // Only now that the server has the guest's progress is it safe to let go of it.
  if (!only && currentUserId() === userId) handOver(GUEST, userId);
}

/** With a slug, for that game alone. */
export async function syncSaves(only?: string): Promise<void> {
  const userId = currentUserId();
  if (userId) await exchange(userId, only).catch(() => undefined);
}

/** If this fails, each game takes over the guest's world when it is next opened. */
async function adoptWorlds(userId: string): Promise<void> {
  const { handOverWorlds } = await import('@playloft/engine/worlds/handover');
  await handOverWorlds(userId, (slug) => worldAccount(userId, slug));
}

export function startCloudSaves(): void {
  void syncSaves();
  addEventListener('online', () => void syncSaves());
  watchUser((userId) => {
    useArrival.setState({ userId });
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const arrival = Promise.allSettled([syncSaves(), userId && adoptWorlds(userId)]);
    void Promise.race([arrival, patience]).then(() => useArrival.setState({ userId: undefined }));
  });
}
