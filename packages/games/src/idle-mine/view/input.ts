/** Taps, drags, the wheel and the keyboard, turned into presses of the game's keys. */
import type { Vec } from '@playloft/engine/rules';
import {
  contains,
  type Drag,
  type KeyInput,
  sounds,
  type Target,
  targetAt,
  type View,
} from '@playloft/engine/stage';
import { CART, LIFT } from '../mine';
import type { Key } from './keys';
import { crewArea, FLOOR_HEIGHT, layoutFor, LIFT_WIDTH } from './layout';
import { boardKeys, bugKeys, type Desk, mineKeys, urge } from './orders';
import { pageOf } from './panels';
import type { Scroll } from './scroll';
import type { MineStage } from './sight';

/** A finger that moves further than this is scrolling. */
const SLOP = 9;
const HOLD_MS = 380;
const REPEAT_MS = 110;
const FLING = 14;

const SHORTCUTS: Partial<Record<string, string>> = {
  KeyB: 'batch',
  KeyT: 'whistle',
  KeyF: 'finds',
  KeyN: 'stars',
  KeyG: 'bug',
  KeyL: `card ${LIFT}`,
  KeyC: `card ${CART}`,
};

export interface Input {
  handlers: Required<Pick<View, 'press' | 'hover' | 'wheel' | 'key' | 'steer' | 'targets'>>;
  pressedId(): string | undefined;
}

export function createInput(stage: MineStage, desk: Desk, scroll: Scroll): Input {
  let held: { id: string; dueMs: number; hasRepeated: boolean } | undefined;

  function fixedKeys(): Key[] {
    const layout = layoutFor(stage.size);
    const page = pageOf(stage, desk.panels);
    return page?.keys ?? [...boardKeys(stage, desk, layout), ...bugKeys(stage, layout)];
  }

  function scrollingKeys(): Key[] {
    return desk.panels.length > 0 ? [] : mineKeys(stage, desk, layoutFor(stage.size), scroll.top());
  }

  const keyWith = (id: string | undefined): Key | undefined =>
    [...fixedKeys(), ...scrollingKeys()].find((key) => key.id === id);
  const isInMine = (point: Vec): boolean =>
    desk.panels.length === 0 && contains(layoutFor(stage.size).window, point);
  const keyAt = (point: Vec): Key | undefined =>
    targetAt(fixedKeys(), point) ??
    (isInMine(point) ? targetAt(scrollingKeys(), point) : undefined);

  function choose(key: Key | undefined): void {
    if (key?.color && !key.price) stage.sound(sounds.tap);
    key?.choose();
  }

  /** The lift answers anywhere along its shaft. */
  function tapLiftShaft(point: Vec): void {
    const { left, width } = layoutFor(stage.size);
    const isOnShaft = isInMine(point) && point.x > left && point.x < left + LIFT_WIDTH;
    if (isOnShaft) urge(stage, LIFT, { ...crewArea(width, LIFT), x: left, y: point.y - 60 });
  }

  function press(start: Vec): Drag {
    const id = keyAt(start)?.id;
    const own =
      id === undefined ? undefined : { id, dueMs: stage.timeMs + HOLD_MS, hasRepeated: false };
    const canScroll = isInMine(start) && id !== 'bug';
    let last = { y: start.y, step: 0, atMs: stage.timeMs };
    let isScrolling = false;
    held = own;
    const cancel = (): void => void (held = held === own ? undefined : held);
    return {
      cancel,
      move({ y }) {
        isScrolling ||= canScroll && Math.abs(y - start.y) > SLOP;
        if (!isScrolling) return;
        cancel();
        scroll.drag(last.y - y);
        last = { y, step: last.y - y, atMs: stage.timeMs };
      },
      release() {
        cancel();
        if (isScrolling) scroll.glide(stage.timeMs - last.atMs < 80 ? last.step * FLING : 0);
        else if (!own) tapLiftShaft(start);
        else if (!own.hasRepeated) choose(keyWith(id));
      },
    };
  }

  function steer(): void {
    if (!held || stage.timeMs < held.dueMs) return;
    held.dueMs = stage.timeMs + REPEAT_MS;
    const key = keyWith(held.id);
    if (!key?.repeats || !key.price || key.price.purse < key.price.amount) return;
    held.hasRepeated = true;
    key.choose();
  }

  function onKey({ code, repeat }: KeyInput): boolean {
    if (code === 'Escape') return desk.panels.pop() !== undefined;
    const pages = { PageUp: -3, PageDown: 3 }[code];
    if (pages) scroll.glide(pages * FLOOR_HEIGHT);
    const id = SHORTCUTS[code];
    if (id && !repeat) choose(keyWith(id));
    return !!pages || !!id;
  }

  /** The focus brings its key into the window, so the arrows reach every depth. */
  function following(key: Key): Target {
    const y = key.area.y - layoutFor(stage.size).window.y + scroll.top();
    const first = key.id === `crew ${stage.state.stations.length - 1}`;
    return { ...key, first, focus: () => scroll.reveal(y - 50, y + key.area.height + 30) };
  }

  return {
    pressedId: () => held?.id,
    handlers: {
      press,
      steer,
      key: onKey,
      hover: (point) => keyAt(point) !== undefined,
      wheel(point, notches) {
        if (isInMine(point)) scroll.glide(-notches * FLOOR_HEIGHT);
        return isInMine(point);
      },
      targets: () => [...scrollingKeys().map(following), ...fixedKeys()],
    },
  };
}
