/**
 * What a game saves through the SDK: on the device at once, and in the account as soon as it can.
 * Once another tab or device has saved under a key, this tab must load that key before it saves.
 */
import { checkSaves } from '@playloft/sdk/protocol';
import { call } from '../../api/client';
import { randomId } from '../../device/randomId';
import { shelfNamed } from './device';
import { paced } from './paced';

interface Saved {
  json: string;
  /** By this device's clock. Only ages cross the wire, so a wrong clock does no harm. */
  savedAt: number;
  /** False until the account has taken it, or has refused it for a newer one. */
  isSent: boolean;
  /** What its tab had read of the account, if it could. */
  follows?: { revision: number; tab: string };
}

export interface Saves {
  save(key: string, json: string): Promise<void>;
  load(key: string): Promise<string | null>;
}

interface Saver {
  /** Without one, the saves stay on the device. */
  account?: { user_id: string; navigate: string };
  /** Whose shelf it is. */
  owner?: string;
  /** Says whether the game's saves are being refused, since there are newer ones. */
  onOvertaken?: (isOvertaken: boolean) => void;
}

const GUEST = 'guest';

export function createSaves(
  gameId: number | string,
  { account, owner = account?.user_id ?? GUEST, onOvertaken }: Saver,
  signal: AbortSignal,
): Saves {
  const shelf = shelfNamed(`saves:${owner}:${gameId}`);
  const tab = randomId();
  const overtaken = new Set<string>();
  let saves = new Map<string, Saved>();
  let revisions: Map<string, number> | undefined;
  let opening: Promise<boolean> | undefined;

  function followed(key: string): Saved['follows'] {
    return revisions && { revision: revisions.get(key) ?? 0, tab };
  }

  function keep(changes: [string, Saved][]): Promise<void> {
    for (const [key, saved] of changes) saves.set(key, saved);
    return shelf.write(changes);
  }

  const send = paced(async () => {
    const unsent = [...saves].filter(([key, { isSent }]) => !isSent && !overtaken.has(key));
    if (!account || unsent.length === 0) return;
    const aged = unsent.map(([key, { json, savedAt, follows }]) => ({
      key,
      json,
      follows,
      age_ms: Math.max(0, Date.now() - savedAt),
    }));
    const answer = await call('sdk/put_saves', { ...account, saves: aged });
    for (const key of answer.overtaken) overtaken.add(key);
    const current = unsent.filter(([key, saved]) => saves.get(key) === saved);
    const settled = current.filter(
      ([key]) => !overtaken.has(key) || answer.overtaken.includes(key),
    );
    await keep(settled.map(([key, saved]) => [key, { ...saved, isSent: true }]));
  });
  addEventListener('online', () => void send(), { signal });

  shelf.watch((changes) => {
    for (const [key, saved] of changes as [string, Saved | undefined][]) {
      // A tab that has heard from the account only passes on what was saved before.
      if (saved?.isSent === false && saved.json !== saves.get(key)?.json) overtaken.add(key);
    }
  }, signal);

  /** What she saved as a visitor becomes her account's, unless that has saves of its own. */
  async function adoptGuests(): Promise<void> {
    const guests = shelfNamed(`saves:${GUEST}:${gameId}`);
    const adopted = [...(await guests.read())] as [string, Saved][];
    await keep(adopted);
    await guests.write(adopted.map(([key]) => [key, undefined]));
  }

  /** False if the account may hold saves of which this device knows nothing. */
  async function read(): Promise<boolean> {
    overtaken.clear();
    saves = (await shelf.read()) as Map<string, Saved>;
    if (!account) return true;
    if ([...saves.values()].some(({ isSent }) => !isSent)) await send();
    const theirs = await call('sdk/get_saves', account).catch(() => undefined);
    if (!theirs) return saves.size > 0;
    revisions = new Map(theirs.saves.map(({ key, revision }) => [key, revision]));
    const newer = theirs.saves.flatMap(({ key, json, age_ms }): [string, Saved][] => {
      const [ours, savedAt] = [saves.get(key), Date.now() - age_ms];
      const isOursLater = ours && !ours.isSent && ours.savedAt > savedAt;
      return isOursLater ? [] : [[key, { json, savedAt, isSent: true }]];
    });
    await keep(newer).catch(() => undefined);
    if (saves.size === 0) await adoptGuests().catch(() => undefined);
    // What is still to be sent is this tab's from here on, so that its next save may replace it.
    for (const [key, saved] of saves) saves.set(key, { ...saved, follows: followed(key) });
    overtaken.clear();
    void send();
    return true;
  }

  /** Reads all anew. What turns out to have changed is still news to the game. */
  async function catchUp(): Promise<boolean> {
    const known = new Map(saves);
    const isKnown = await read();
    for (const [key, { json }] of saves) if (json !== known.get(key)?.json) overtaken.add(key);
    return isKnown;
  }

  function refuseIfOvertaken(key: string): void {
    if (!overtaken.has(key)) return;
    onOvertaken?.(true);
    throw new Error('Another tab or device has a newer save. Load it before saving again.');
  }

  return {
    async save(key, json) {
      await (opening ??= read());
      refuseIfOvertaken(key);
      const others = [...saves].flatMap(([other, saved]) => (other === key ? [] : saved.json));
      checkSaves([json, ...others]);
      const saved = { json, savedAt: Date.now(), isSent: false, follows: followed(key) };
      const [kept] = await Promise.allSettled([keep([[key, saved]]), account && send()]);
      refuseIfOvertaken(key);
      if (kept.status === 'rejected' && !saves.get(key)?.isSent) {
        throw new Error('This device would not keep the save');
      }
    },
    async load(key) {
      if (opening && overtaken.has(key)) opening = opening.then(catchUp);
      if (!(await (opening ??= read()))) {
        opening = undefined;
        // Null would have the game start afresh, and then save over her progress.
        throw new Error('The player’s saves could not be reached');
      }
      if (overtaken.delete(key)) onOvertaken?.(false);
      return saves.get(key)?.json ?? null;
    },
  };
}
