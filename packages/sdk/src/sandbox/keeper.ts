import { applyChanges, type Change, type Entries, growthOf, MAX_KEPT_BYTES } from '../protocol';

/** A page's or a worker's copy of what the portal keeps for the game. */
export interface Keeper {
  entries: Entries;
  /** Sends changes on at once, so that none waits in a page that is closing. */
  write(changes: Change[]): void;
  /** Takes in changes that another of the game's pages made. */
  hear(changes: Change[]): void;
  onHeard(listener: (changes: Change[]) => void): void;
  checkRoomFor(bytes: number): void;
}

export function quotaError(): DOMException {
  return new DOMException('The game’s storage is full', 'QuotaExceededError');
}

export function createKeeper(entries: Entries, send: (changes: Change[]) => void): Keeper {
  const listeners: ((changes: Change[]) => void)[] = [];
  let usedBytes = growthOf(new Map(), [...entries]);
  function apply(changes: Change[]): void {
    usedBytes += growthOf(entries, changes);
    applyChanges(entries, changes);
  }
  return {
    entries,
    write(changes) {
      apply(changes);
      if (changes.length > 0) send(changes);
    },
    hear(changes) {
      apply(changes);
      for (const listener of listeners) listener(changes);
    },
    onHeard: (listener) => void listeners.push(listener),
    checkRoomFor(bytes) {
      if (usedBytes + bytes > MAX_KEPT_BYTES) throw quotaError();
    },
  };
}
