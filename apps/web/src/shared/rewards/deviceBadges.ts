/**
 * Achievements from play that had no ticket. They are noticed here and kept with the run that
 * proves them, until an account has taken them. A visitor's go to whoever logs in next.
 */
import type { Achievement, Badge, RequestOf } from '@playloft/contracts';
import { type IDBPDatabase, openDB } from 'idb';
import { call, failedWith, isTemporary, read } from '../api/client';
import { queryClient, refreshPersonalData } from '../api/queries';
import { keysUnder, readJson, remove, writeJson } from '../device/storage';
import { currentUserId } from '../session/session';
import { cheer } from './cheers';

type Run = RequestOf<'user/claim_achievements'>;
export type Proof = Run | RequestOf<'user/note_world_achievements'>;

/** By achievement. */
export type Findings = Record<string, { progress: number; earned_at: string | null }>;

const GUEST = 'guest';
const STORE = 'proofs';
export const DEVICE_BADGES = ['device-badges'];

/** Runs are large, and must not use up the room that unfinished games have in local storage. */
function openProofs(): Promise<IDBPDatabase> {
  return openDB('playloft-badges', 1, { upgrade: (db) => db.createObjectStore(STORE) });
}

function findingsOf(owner: string, slug: string): Findings {
  return Object(readJson(`badges:${owner}:${slug}`));
}

/** The list as a visitor has it on this device. */
export function withGuestFindings(achievements: Achievement[]): Achievement[] {
  return achievements.map((achievement) => {
    const { progress, earned_at } = Object(
      findingsOf(GUEST, achievement.navigate ?? '')[achievement.id],
    );
    if (typeof progress !== 'number') return achievement;
    return {
      ...achievement,
      progress,
      earned_at: typeof earned_at === 'string' ? earned_at : null,
    };
  });
}

/** False if it is worth sending again. */
async function send(userId: string, proof: Proof): Promise<boolean> {
  try {
    const { badges } = await ('ids' in proof
      ? call('user/note_world_achievements', { ...proof, user_id: userId })
      : call('user/claim_achievements', { ...proof, user_id: userId }));
    // A world has told her itself.
    if (!('ids' in proof)) cheer(badges);
    void refreshPersonalData();
    return true;
  } catch (error) {
    return !isTemporary(error) && !failedWith(error, 401) && !failedWith(error, 403);
  }
}

async function sendAll(userId: string): Promise<void> {
  const db = await openProofs();
  for (const key of await db.getAllKeys(STORE)) {
    const [owner] = key as string[];
    const proof: Proof | undefined =
      (owner === GUEST || owner === userId) && (await db.get(STORE, key));
    if (!proof) continue;
    if (currentUserId() !== userId || !(await send(userId, proof))) return;
    await db.delete(STORE, key);
  }
  for (const key of keysUnder(`badges:${GUEST}:`)) remove(key);
}

let sending = Promise.resolve();

/** One at a time, as the server takes them. */
export function sendProofs(): Promise<void> {
  sending = sending.then(async () => {
    const userId = currentUserId();
    if (userId) await sendAll(userId).catch(() => undefined);
  });
  return sending;
}

async function badgesNamed(navigate: string, ids: string[]): Promise<Badge[]> {
  const { achievements } = await read('user/get_achievements', { navigate });
  return achievements.filter(({ id }) => ids.includes(id));
}

/** Keeps what is better than before. Progress alone is worth a replay only for an account. */
export async function noteFindings(
  userId: string | undefined,
  found: Findings,
  proof: Proof,
): Promise<void> {
  const [owner, slug] = [userId ?? GUEST, proof.navigate];
  const before = findingsOf(owner, slug);
  const better = Object.entries(found).filter(
    ([id, { progress }]) => progress > (before[id]?.progress ?? 0),
  );
  const earned = better.flatMap(([id, { earned_at }]) => (earned_at ? id : []));
  if (better.length === 0) return;
  writeJson(`badges:${owner}:${slug}`, { ...before, ...Object.fromEntries(better) });
  void queryClient.invalidateQueries({ queryKey: DEVICE_BADGES });

  if (userId || earned.length > 0) {
    // With storage blocked, an account still gets it if the server answers now.
    await openProofs()
      .then((db) => db.put(STORE, proof, [owner, slug, earned.join()]))
      .catch(() => userId !== undefined && send(userId, proof));
  }
  if (userId) await sendProofs();
  else if (earned.length > 0 && !('ids' in proof)) cheer(await badgesNamed(slug, earned));
}
