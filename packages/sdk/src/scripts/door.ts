/**
 * Runs before a device's first play on a game's own origin. It checks that storage works here,
 * brings over what the page has kept for the game, and then gives way to the game.
 */
import { DOOR_PARAM } from '@playloft/contracts';
import { openLine } from '../line';
import { type Entries, entriesUnder, PREFIXES } from '../protocol';
import type { KeptCookie } from '../sandbox/cookies';
import { restoreDatabases } from '../sandbox/restore';
import { keepCookiesInFrames } from '../shim/cookies';

/** What is here already stays: the page's copy may be from a single visit that could not get here. */
async function bringOver(entries: Entries): Promise<void> {
  const known = new Set(Object.keys(localStorage));
  for (const [key, text] of entriesUnder<string>(entries, PREFIXES.local)) {
    if (!known.has(key)) localStorage.setItem(key, text);
  }
  keepCookiesInFrames();
  for (const [, { pair, expiresAt }] of entriesUnder<KeptCookie>(entries, PREFIXES.cookie)) {
    if (expiresAt)
      document.cookie = `${pair}; Path=/; Expires=${new Date(expiresAt).toUTCString()}`;
  }
  await restoreDatabases(indexedDB, entries);
}

async function enter(): Promise<void> {
  const page = await openLine('door', {});
  if (page) {
    try {
      // A draft is served only where the cookie that names its version is kept.
      const [entries, { ok }] = await Promise.all([
        page.read(),
        fetch(location.pathname, { method: 'HEAD' }),
      ]);
      if (!ok) throw new Error('The game is not served here');
      await bringOver(entries);
    } catch {
      return page.arrived(false);
    }
    await page.arrived(true);
  }
  const address = new URL(location.href);
  address.searchParams.delete(DOOR_PARAM);
  location.replace(address);
}

void enter();
