/** Routes pointers, keys, gamepads, the pad and focusable pieces to whichever scene is being played. */
import type { KeyInput } from '../../stage';
import type { Scene } from '../../stage/scene';
import { GAMEPAD_GESTURE } from '../../stage/sound/speaker';
import type { Screen } from '../screen';
import { connectedPads, type PadButton, watchPads } from './gamepads';
import { createHolds, readKey } from './keys';
import { workSheet } from './menus';
import { createPad } from './pad';
import { watchPointerLock } from './pointer-lock';
import { watchPointers } from './pointers';
import { createTargets } from './targets';

/** How stale the buttons over the pieces may be when no key is being pressed. */
const TARGETS_REFRESH_MS = 200;
/** The letters of the shortcuts that a gamepad's spare buttons stand for. */
const PAD_SHORTCUTS: Partial<Record<string, string>> = { start: 'p', west: 'u', north: 'h' };
const ESCAPE = { action: undefined, key: 'escape', code: 'Escape', shift: false, repeat: false };

export interface Controls {
  refresh(): void;
  /** Lets go of every drag and key, as a pause must. */
  releaseAll(this: void): void;
}

/** `playable` gives the scene while it takes input. `shortcut` gets the keys that no view used. */
export function createControls(
  screen: Screen,
  playable: () => Scene | undefined,
  shortcut: (input: KeyInput) => boolean,
): Controls {
  const { root, field, surface, signal } = screen;
  const holds = createHolds(screen.held);
  let refreshedMs = -Infinity;
  let lastPlayed: Scene | undefined;

  /** Time catches up first, so that a move lands on the same tick at any frame rate. */
  function live(): Scene | undefined {
    screen.catchUp();
    return playable();
  }

  function showTargets(): void {
    refreshedMs = performance.now();
    const scene = playable();
    if (scene && scene !== lastPlayed) targets.forgetPlace();
    lastPlayed = scene ?? lastPlayed;
    targets.show(scene?.view.targets?.() ?? [], surface.size().unit);
  }

  function press(source: string, input: KeyInput, names: string[] = []): boolean {
    const view = live()?.view;
    // The time so far belongs to the keys as they were.
    view?.steer?.();
    holds.hold(source, input.action ? [input.action, ...names] : names);
    view?.steer?.();
    const used = view?.key?.(input) ?? false;
    showTargets();
    return used || (input.action !== undefined && targets.act(input.action));
  }

  function release(source: string): void {
    const view = live()?.view;
    view?.steer?.();
    holds.release(source);
    view?.steer?.();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const input = readKey(event);
    // Where the key for Up types a Z, as on AZERTY, it must not undo.
    const used = press(input.code, input) || (!input.action && shortcut(input));
    // Arrows and Space must never scroll the page, whether or not the game wanted them.
    if (used || input.action) event.preventDefault();
  }

  function onPadButton(button: PadButton, repeat: boolean): void {
    const { id, name, action, code } = button;
    const focused = document.activeElement;
    // One of the page's own dialogs or fields has the player's attention.
    if (focused !== document.body && !root.contains(focused)) return;
    root.dispatchEvent(new Event(GAMEPAD_GESTURE));
    const veil = root.querySelector('.player-veil');
    if (veil) {
      // A direction that was held in the game must not run through the sheet.
      if (!repeat) workSheet(veil, button);
      return;
    }
    const input = { action, key: '', code, shift: false, repeat };
    if (!press(id, input, [name, code])) shortcut({ ...input, key: PAD_SHORTCUTS[name] ?? '' });
  }

  const readPads = watchPads({ press: onPadButton, release: ({ id }) => release(id) });
  const cancelDrags = watchPointers(screen, live);
  const unlock = watchPointerLock(screen, playable, () => shortcut(ESCAPE));
  const targets = createTargets(field, (target) => {
    if (live()) target.choose();
    showTargets();
  });
  const pad = createPad((finger, action) => {
    if (action) press(finger, { action, key: '', code: '', shift: false, repeat: false });
    else release(finger);
  });
  field.append(targets.node, pad.node);
  field.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', (event) => release(event.code), { signal });

  return {
    refresh() {
      if (!playable()) unlock();
      readPads(connectedPads(), performance.now());
      pad.show(surface.size().touch ? playable()?.view.pad : undefined);
      if (performance.now() - refreshedMs >= TARGETS_REFRESH_MS) showTargets();
    },
    releaseAll() {
      cancelDrags();
      holds.releaseAll();
    },
  };
}
