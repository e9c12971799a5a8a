import type { Drag } from '../../stage';
import type { Scene } from '../../stage/scene';
import type { Screen } from '../screen';

const RIGHT_BUTTON = 2;
const NOTCH_PIXELS = 100;

/** Gives each finger, and the mouse, a drag of its own. Returns a way to cancel them all. */
export function watchPointers(screen: Screen, live: () => Scene | undefined): () => void {
  const { canvas, field, surface, signal } = screen;
  const drags = new Map<number, Drag>();

  function press(event: PointerEvent): void {
    if (event.button === RIGHT_BUTTON) live()?.view.alternate?.(surface.pointOf(event));
    if (event.button !== 0) return;
    const scene = live();
    field.focus({ preventScroll: true });
    scene?.stopDemonstrating();
    const drag = scene?.view.press?.(surface.pointOf(event));
    if (!drag) return;
    drags.set(event.pointerId, drag);
    // A locked pointer cannot leave, and may not be captured.
    if (!document.pointerLockElement) canvas.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent): void {
    const view = live()?.view;
    const drag = drags.get(event.pointerId);
    if (!view) return;
    if (drag) drag.move?.(surface.pointOf(event));
    else if (event.pointerType === 'mouse') {
      canvas.style.cursor = view.hover?.(surface.pointOf(event)) ? 'pointer' : '';
    }
  }

  function end(event: PointerEvent): void {
    const drag = drags.get(event.pointerId);
    drags.delete(event.pointerId);
    if (event.type === 'pointerup' && live()) drag?.release?.(surface.pointOf(event));
    else drag?.cancel?.();
  }

  function turnWheel(event: WheelEvent): void {
    const notches = -event.deltaY / NOTCH_PIXELS;
    if (live()?.view.wheel?.(surface.pointOf(event), notches)) event.preventDefault();
  }

  canvas.addEventListener('wheel', turnWheel, { signal, passive: false });
  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('pointerup', end, { signal });
  canvas.addEventListener('pointercancel', end, { signal });
  // A long press would open the browser's menu in the middle of a drag.
  field.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });

  return () => {
    for (const drag of drags.values()) drag.cancel?.();
    drags.clear();
  };
}
