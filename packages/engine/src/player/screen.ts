/** The canvas and the frame loop that the player and the replay viewer share. */
import { looksEdition } from '../stage/looks';
import type { Device, Scene } from '../stage/scene';
import { createSpeaker, type Mixer } from '../stage/sound/speaker';
import { createSurface, type Surface } from '../stage/surface';
import { spoken } from '../words';
import { type Comforts, openComforts } from './comforts';
import { div, element } from './dom';
import { rumble, tiltOf } from './input/gamepads';
import { openMuteSetting } from './saves';
import { createUnderlay } from './underlay';
import { openVolumes } from './volumes';

/** After a longer stall the game slows down rather than leaping ahead. */
const LONGEST_STEP_MS = 250;

export interface Screen {
  root: HTMLElement;
  /** Holds the canvas and what floats over it, and takes the keyboard focus. */
  field: HTMLElement;
  canvas: HTMLCanvasElement;
  surface: Surface;
  device: Device & { speaker: Mixer };
  /** Aborts when the screen is destroyed. Every listener is tied to it. */
  signal: AbortSignal;
  /** The actions and key codes that are down. */
  held: Set<string>;
  comforts: Comforts;
  muted: { get(): boolean; toggle(): void; watch(listener: () => void): void };
  /** Passes the time since it was last called to `advance`. Input calls it to land on the right tick. */
  catchUp(this: void): void;
  moveTo(this: void, parent: HTMLElement): void;
  destroy(this: void): void;
}

export interface Show {
  scene(): Scene | undefined;
  isPaused(): boolean;
  advance(scene: Scene, elapsedMs: number): void;
  /** Brings the DOM around the canvas up to date. */
  refresh(scene: Scene): void;
}

export function createScreen(parent: HTMLElement, name: string, show: Show): Screen {
  const stopper = new AbortController();
  const { signal } = stopper;
  const canvas = element('canvas', { ariaHidden: 'true' });
  const announcer = element('div', { className: 'player-unseen', role: 'status' });
  const fieldProperties = { className: 'player-field', tabIndex: 0, role: 'application' };
  const field = element('div', { ...fieldProperties, ariaLabel: name }, canvas);
  const root = div('player', field, announcer);
  // The playfield and the pad are never mirrored, so only the parts that are read take a direction.
  Object.assign(root, { lang: spoken().tag, dir: 'ltr' });
  parent.replaceChildren(root);

  let touch = matchMedia('(pointer: coarse)').matches;
  const notePointer = (event: PointerEvent): void => void (touch = event.pointerType !== 'mouse');
  root.addEventListener('pointerdown', notePointer, { signal, capture: true });

  // Leaving the page, even for a moment, costs an element the focus.
  let lastFocused: HTMLElement = field;
  const noteFocus = ({ target }: FocusEvent): void => void (lastFocused = target as HTMLElement);
  root.addEventListener('focusin', noteFocus, { signal });

  const muteSetting = openMuteSetting();
  let muted = muteSetting.read() ?? false;
  const muteListeners: (() => void)[] = [];
  const held = new Set<string>();
  const surface = createSurface(canvas, () => touch);
  const underlay = createUnderlay(canvas, announcer, signal);
  const comforts = openComforts(() => {
    show.scene()?.resized();
    lastDrawn = undefined;
  });
  const device: Screen['device'] = {
    underlay,
    size: () => surface.size(),
    speaker: createSpeaker(root, () => muted, openVolumes(), signal),
    calm: matchMedia('(prefers-reduced-motion: reduce)').matches,
    prefers: comforts.prefers,
    held: (key) => held.has(key),
    stick: tiltOf,
    rumble: (strength, durationMs) => rumble(strength, durationMs, touch),
    announce: (words) => void (announcer.textContent = words),
    cached: surface.cached,
  };

  let lastMs = performance.now();
  function catchUp(): void {
    const now = performance.now();
    const elapsedMs = Math.min(now - lastMs, LONGEST_STEP_MS);
    lastMs = now;
    const scene = show.scene();
    if (scene && !show.isPaused() && !underlay.isBlank) show.advance(scene, elapsedMs);
  }

  let lastDrawn: Scene | undefined;
  let lastLooks = looksEdition();
  function frame(): void {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    const scene = show.scene();
    const resized = surface.refit();
    if (resized) scene?.resized();
    catchUp();
    if (!scene) return;
    const isChanged = scene !== lastDrawn || lastLooks !== looksEdition();
    lastLooks = looksEdition();
    if (isChanged) surface.forgetPictures();
    const isStale = underlay.takeRedraw() || resized || isChanged;
    if (!show.isPaused() || isStale) scene.draw(surface.pen());
    lastDrawn = scene;
    show.refresh(scene);
  }
  surface.refit();
  requestAnimationFrame(frame);

  return {
    root,
    field,
    canvas,
    surface,
    device,
    signal,
    held,
    comforts,
    catchUp,
    muted: {
      get: () => muted,
      toggle() {
        muted = !muted;
        muteSetting.write(muted);
        for (const listener of muteListeners) listener();
      },
      watch: (listener) => void muteListeners.push(listener),
    },
    moveTo(other) {
      other.replaceChildren(root);
      lastFocused.focus({ preventScroll: true });
    },
    destroy() {
      stopper.abort();
      root.remove();
    },
  };
}
