/**
 * Tells the page when a game of a fixed size overflows its frame, so that the page can scale it.
 * No file says reliably whether a game follows its window, so it is measured as it runs.
 */
import { GAME_SIDE_PX } from '@playloft/contracts';
import type { Room } from '../protocol';
import { clips, findStage } from './stage';

const LOOK_MS = 250;
/** A game whose size changes within this many looks of its window's is following it. */
const FOLLOWING_LOOKS = 3;
const MARGIN_PX = 8;
/** Less overflow than this is a page's default margins. */
const TOLERATED_PX = 3 * MARGIN_PX;
/** With a window just larger than itself, a game that fills its window gives itself away. */
const SLACK_PX = 2;
/** Up to this much taller than the game, the whole page is shown. */
const WHOLE_PAGE = 1.4;

/** Along one side of the window. Space that only centres the game is not needed. */
function spanOf(start: number, length: number, windowLength: number): number {
  const isCentred = Math.abs(2 * start + length - windowLength) < TOLERATED_PX;
  const before = isCentred && start !== 0 ? MARGIN_PX : Math.max(0, start);
  return Math.ceil(before + length + Math.min(before, MARGIN_PX)) + SLACK_PX;
}

function roomFor(box: DOMRect, isDrawn: boolean): Room | null {
  const { documentElement: root, body } = document;
  const width = spanOf(box.left + scrollX, box.width, innerWidth);
  const span = spanOf(box.top + scrollY, box.height, innerHeight);
  const scrolls = ![root, body].some(clips);
  const isPageShort = root.scrollHeight > innerHeight && root.scrollHeight <= span * WHOLE_PAGE;
  const whole = scrolls && isPageShort ? Math.max(span, root.scrollHeight + SLACK_PX) : span;
  // A page of text is meant to scroll.
  const height = isDrawn || !scrolls ? whole : null;
  const overflow = Math.max(width - innerWidth, height === null ? 0 : span - innerHeight);
  const isSane = Math.max(width, height ?? 0) <= GAME_SIDE_PX.most;
  return overflow > TOLERATED_PX && isSane ? { width, height } : null;
}

export function watchRoom(tell: (room: Room | null) => void): void {
  let room: Room | null = null;
  let [lastSize, lastPlace] = ['', ''];
  let looksSinceTold = 0;
  tell(null);

  const timer = setInterval(() => {
    const stage = document.body && innerWidth > 0 ? findStage() : undefined;
    if (!stage) return;
    const box = stage.element.getBoundingClientRect();
    const size = [box.width, stage.isDrawn ? box.height : 0].map(Math.round).join();
    const isSteady = size === lastSize;
    const place = [box.left, box.top].map(Math.round).join();
    const isStill = place === lastPlace;
    [lastSize, lastPlace] = [size, place];
    looksSinceTold += 1;

    if (room && !isSteady) {
      if (looksSinceTold <= FOLLOWING_LOOKS) clearInterval(timer);
      room = null;
      tell(room);
    } else if (!room && isSteady && isStill) {
      room = roomFor(box, stage.isDrawn);
      looksSinceTold = 0;
      if (room) tell(room);
    }
  }, LOOK_MS);
}
