/**
 * How a page runs an uploaded game. The game's frame has no storage of its own, so the server puts
 * a `localStorage` into its HTML that the page fills and keeps:
 *
 * 1. Before the frame loads, the page sets its `name` to `frameName(saves)`.
 * 2. After each change, the frame posts a `SavesMessage` with all of its items.
 * 3. The page checks that `event.source` is that frame, reads the message with `savesIn`, and
 *    keeps the items under that game's id.
 */
export const GAME_FILES_ROOT = '/game-files';

export const SAVES_MESSAGE = 'playloft:saves';

/** Keys and values together, in UTF-16 units. Past it, `setItem` throws QuotaExceededError. */
export const MAX_SAVES_LENGTH = 1_000_000;

/** The frame's `allow` attribute. */
export const FRAME_ALLOW = 'fullscreen; autoplay; gamepad';

export type SavedItems = Record<string, string>;

export interface SavesMessage {
  type: typeof SAVES_MESSAGE;
  items: SavedItems;
}

export function frameName(items: SavedItems): string {
  return JSON.stringify({ type: SAVES_MESSAGE, items } satisfies SavesMessage);
}

/** The items of a well-formed message within the limit. A game may post anything at all. */
export function savesIn(message: unknown): SavedItems | undefined {
  const { type, items } = Object(message) as Partial<Record<keyof SavesMessage, unknown>>;
  if (type !== SAVES_MESSAGE || typeof items !== 'object' || items === null) return undefined;
  const saved: [string, string][] = [];
  let length = 0;
  for (const [key, value] of Object.entries(items)) {
    if (typeof value !== 'string') return undefined;
    length += key.length + value.length;
    saved.push([key, value]);
  }
  return length <= MAX_SAVES_LENGTH ? Object.fromEntries(saved) : undefined;
}
