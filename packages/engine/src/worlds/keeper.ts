/**
 * Keeps one player's world in one game, on the device and in her account. It never looks inside a
 * copy, and never replaces one that it has not seen.
 */
import type { AccountWorld, WorldAccount, WorldCopy } from '../player/host';
import { firstKept, type Kept, type Shelf, worldKey } from './shelf';

export const GUEST = 'guest';
const MOST_ASIDES = 5;
/** A game waits no longer than this for the account before it opens without it. */
const PATIENCE_MS = 4000;

export interface Found extends WorldCopy {
  from: 'device' | 'account' | 'guest' | 'aside';
}

/** `overtaken` means that another tab has written, and `refused` that storage is blocked or full. */
type Written = 'kept' | 'overtaken' | 'refused';
type Sent = 'sent' | 'diverged' | 'failed';

export interface Keeper {
  /** Every copy with a claim to be the world. With more than one, she must choose. */
  find(isSound: (copy: WorldCopy) => boolean): Promise<Found[]>;
  /** Makes one copy the world, and sets the others aside. */
  settle(chosen: Found, others: Found[]): Promise<Written>;
  save(copy: WorldCopy, hasMoves: boolean): Promise<Written>;
  send(): Promise<Sent>;
  /** Another tab or device has gone on since this one last looked. */
  isBehind(): Promise<boolean>;
  isInAccount(): boolean;
  asides(): Found[];
}

export interface Whereabouts {
  shelf: Shelf;
  slug: string;
  profile?: string;
  account?: WorldAccount;
}

function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

function found({ version, packed }: WorldCopy, from: Found['from']): Found {
  return { version, packed, from };
}

function distinct<Copy extends WorldCopy>(copies: Copy[], besides?: WorldCopy): Copy[] {
  const byText = new Map(copies.map((copy) => [copy.packed, copy]));
  return [...byText.values()].filter(({ packed }) => packed !== besides?.packed);
}

export function createKeeper({ shelf, slug, profile = GUEST, account }: Whereabouts): Keeper {
  const [key, guestKey] = [worldKey(profile, slug), worldKey(GUEST, slug)];
  /** What this tab last kept, which is ahead of the shelf's `stamp` while storage refuses. */
  let own: Kept | undefined;
  let stamp: string | undefined;
  let guests: Kept | undefined;
  /** Null if the account has none, and undefined if it could not be asked. */
  let theirs: AccountWorld | null | undefined;
  let savesWithMoves = 0;
  let lastTurn: Promise<unknown> = Promise.resolve();

  const read = (name: string): Promise<Kept | undefined> => shelf.read(name).catch(() => undefined);

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = lastTurn.then(work);
    lastTurn = turn;
    return turn;
  }

  async function askAccount(): Promise<typeof theirs> {
    const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    return Promise.race([account?.read().catch(() => undefined), tooSlow]);
  }

  /** Its own save, whose answer was lost as the page closed, is no news to a device. */
  function isNews(world: typeof theirs): world is AccountWorld {
    return !!world && world.revision !== own?.revision && world.writer !== own?.writer;
  }

  async function write(changes: Partial<Kept>): Promise<Written> {
    const next = { ...firstKept('', 0, ''), ...own, ...changes, stamp: randomName() };
    next.writer ||= next.stamp;
    const isKept = await shelf.swap(key, stamp, next).catch(() => undefined);
    if (isKept === false) return 'overtaken';
    own = next;
    if (isKept) stamp = next.stamp;
    return isKept ? 'kept' : 'refused';
  }

  async function find(isSound: (copy: WorldCopy) => boolean): Promise<Found[]> {
    theirs = await askAccount();
    const stored = await read(key);
    if (stored?.stamp !== stamp) [own, stamp] = [stored, stored?.stamp];
    guests = profile === GUEST ? undefined : await read(guestKey);

    const isOwnSound = !!own && isSound(own);
    const isOutgrown = own?.isSent && isNews(theirs) && theirs.revision > own.revision;
    const copies: Found[] = [];
    if (own && !(isOutgrown && isOwnSound)) copies.push(found(own, 'device'));
    if (theirs && (!isOwnSound || isNews(theirs))) copies.push(found(theirs, 'account'));
    if (guests) copies.push(found(guests, 'guest'));
    return distinct(copies);
  }

  async function settle(chosen: Found, others: Found[]): Promise<Written> {
    const { version, packed, from } = chosen;
    // An account that was restored from a backup may have less than it once took.
    const isHeld = theirs === undefined || theirs?.revision === own?.revision;
    const earlier = [...(own?.asides ?? []), ...(guests?.asides ?? [])];
    const displaces = from === 'aside' || others.some((other) => other.from === 'account');
    const written = await write({
      version,
      packed,
      revision: theirs?.revision ?? own?.revision ?? 0,
      isSent: from === 'account' || (from === 'device' && !!own?.isSent && isHeld && !displaces),
      displaces: from !== 'account' && (displaces || !!own?.displaces),
      asides: distinct([...others, ...earlier], chosen).slice(0, MOST_ASIDES),
    });
    if (written === 'kept' && guests) {
      await shelf.swap(guestKey, guests.stamp, undefined).catch(() => false);
      guests = undefined;
    }
    return written;
  }

  async function send(): Promise<Sent> {
    if (!account || !own || own.isSent) return 'sent';
    const savesBefore = savesWithMoves;
    const revision = await account.write(own).catch(() => undefined);
    if (revision === undefined) return 'failed';
    if (revision === null) return 'diverged';
    await inTurn(() => {
      if (theirs && own?.displaces) theirs = { ...theirs, aside: theirs };
      if (theirs) theirs = { ...theirs, revision };
      return write({ revision, isSent: savesWithMoves === savesBefore, displaces: false });
    });
    return 'sent';
  }

  return {
    send,
    find: (isSound) => inTurn(() => find(isSound)),
    settle: (chosen, others) => inTurn(() => settle(chosen, others)),
    save: (copy, hasMoves) =>
      inTurn(() => {
        if (hasMoves) savesWithMoves += 1;
        return write({ ...copy, isSent: !hasMoves && !!own?.isSent });
      }),
    async isBehind() {
      const isOvertaken = await inTurn(async () => (await read(key))?.stamp !== stamp);
      return isOvertaken || isNews(await askAccount());
    },
    isInAccount: () => !!account && !!own?.isSent,
    asides() {
      const all = [...(own?.asides ?? []), ...(theirs?.aside ? [theirs.aside] : [])];
      return distinct(all, own).map((copy) => found(copy, 'aside'));
    },
  };
}
