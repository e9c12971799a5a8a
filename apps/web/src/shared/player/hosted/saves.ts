/** What a game saves through the SDK: on the device at once, and in the account as soon as it can. */
import { checkSaves } from '@playloft/sdk/protocol';
import { call } from '../../api/client';
import { shelfNamed } from './device';
import { paced } from './paced';

interface Saved {
  json: string;
  /** By this device's clock. Only ages cross the wire, so a wrong clock does no harm. */
  savedAt: number;
  isSent: boolean;
}

export interface Saves {
  save(key: string, json: string): Promise<void>;
  load(key: string): Promise<string | null>;
}

export interface Account {
  user_id: string;
  navigate: string;
}

const GUEST = 'guest';

/** `owner` is whose shelf it is. Without an account the saves stay on the device. */
export function createSaves(
  gameId: number | string,
  account: Account | undefined,
  signal: AbortSignal,
  owner = account?.user_id ?? GUEST,
): Saves {
  const shelf = shelfNamed(`saves:${owner}:${gameId}`);
  let saves = new Map<string, Saved>();
  let opening: Promise<boolean> | undefined;

  function keep(changes: [string, Saved][]): Promise<void> {
    for (const [key, saved] of changes) saves.set(key, saved);
    return shelf.write(changes);
  }

  const send = paced(async () => {
    const unsent = [...saves].filter(([, { isSent }]) => !isSent);
    if (!account || unsent.length === 0) return;
    const aged = unsent.map(([key, { json, savedAt }]) => ({
      key,
      json,
      age_ms: Math.max(0, Date.now() - savedAt),
    }));
    await call('sdk/put_saves', { ...account, saves: aged });
    const current = unsent.filter(([key, saved]) => saves.get(key) === saved);
    await keep(current.map(([key, saved]) => [key, { ...saved, isSent: true }]));
  });
  addEventListener('online', () => void send(), { signal });

  /** What she saved as a visitor becomes her account's, unless that has saves of its own. */
  async function adoptGuests(): Promise<void> {
    const guests = shelfNamed(`saves:${GUEST}:${gameId}`);
    const adopted = [...(await guests.read())] as [string, Saved][];
    await keep(adopted);
    await guests.write(adopted.map(([key]) => [key, undefined]));
  }

  /** False if the account may hold saves of which this device knows nothing. */
  async function open(): Promise<boolean> {
    saves = (await shelf.read()) as Map<string, Saved>;
    if (!account) return true;
    const theirs = await call('sdk/get_saves', account).catch(() => undefined);
    if (!theirs) return saves.size > 0;
    const newer = theirs.saves.flatMap(({ key, json, age_ms }): [string, Saved][] => {
      const [ours, savedAt] = [saves.get(key), Date.now() - age_ms];
      const isOursLater = ours && !ours.isSent && ours.savedAt > savedAt;
      return isOursLater ? [] : [[key, { json, savedAt, isSent: true }]];
    });
    await keep(newer).catch(() => undefined);
    if (saves.size === 0) await adoptGuests().catch(() => undefined);
    void send();
    return true;
  }

  return {
    async save(key, json) {
      await (opening ??= open());
      const others = [...saves].flatMap(([other, saved]) => (other === key ? [] : saved.json));
      checkSaves([json, ...others]);
      const keeping = keep([[key, { json, savedAt: Date.now(), isSent: false }]]);
      const [kept] = await Promise.allSettled([keeping, account && send()]);
      if (kept.status === 'rejected' && !saves.get(key)?.isSent) {
        throw new Error('This device would not keep the save');
      }
    },
    async load(key) {
      if (await (opening ??= open())) return saves.get(key)?.json ?? null;
      opening = undefined;
      // Null would have the game start afresh, and then save over her progress.
      throw new Error('The player’s saves could not be reached');
    },
  };
}
