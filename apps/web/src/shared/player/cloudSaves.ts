/**
 * Progress follows a player between devices. The server keeps the better of each record, so it is
 * always safe to send everything, and a sync that fails is made up for by the next.
 */
import type { Save } from '@playloft/contracts';
import { create } from 'zustand';
import { call } from '../api/client';
import { currentUserId, watchUser } from '../session';
import { keysUnder, readText, remove, writeText } from '../storage';

const GUEST = 'guest';
/** A game waits no longer than this for a new login's progress. */
const PATIENCE_MS = 3_000;

/** The player whose progress is on its way to this device, just after she logged in. */
export const useArrival = create<{ userId: string | undefined }>(() => ({ userId: undefined }));

/** The engine's keys are `playloft:<profile>:<slug>:<name>`. */
function prefixOf(profile: string): string {
  return `playloft:${profile}:`;
}

function slugsSavedBy(profile: string): string[] {
  return [...new Set(keysUnder(prefixOf(profile)).flatMap((key) => key.split(':')[2] ?? []))];
}

/** Hands the guest's unfinished runs to the player, and leaves the next guest nothing. */
function adoptGuestRuns(userId: string): void {
  for (const key of keysUnder(prefixOf(GUEST))) {
    const ownKey = key.replace(prefixOf(GUEST), prefixOf(userId));
    const saved = readText(key);
    remove(key);
    if (saved && key.endsWith(':run') && !readText(ownKey)) writeText(ownKey, saved);
  }
}

async function exchange(userId: string): Promise<void> {
  const { mergeBests, readBests } = await import('@playloft/engine/saves');
  const savesOf = (profile: string): Save[] =>
    slugsSavedBy(profile).flatMap((slug) =>
      Object.entries(readBests(profile, slug)).map(([level, best]) => ({
        slug,
        level: Number(level),
        ...best,
      })),
    );

  const { saves } = await call('user/sync_saves', {
    user_id: userId,
    saves: [...savesOf(GUEST), ...savesOf(userId)],
  });
  for (const slug of new Set(saves.map((save) => save.slug))) {
    const levels = saves.filter((save) => save.slug === slug);
    mergeBests(userId, slug, Object.fromEntries(levels.map((save) => [save.level, save])));
  }
  // Only now that the server has the guest's progress is it safe to let go of it.
  if (currentUserId() === userId) adoptGuestRuns(userId);
}

export async function syncSaves(): Promise<void> {
  const userId = currentUserId();
  if (userId) await exchange(userId).catch(() => undefined);
}

export function startCloudSaves(): void {
  void syncSaves();
  addEventListener('online', () => void syncSaves());
  watchUser((userId) => {
    useArrival.setState({ userId });
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    void Promise.race([syncSaves(), patience]).then(() =>
      useArrival.setState({ userId: undefined }),
    );
  });
}
