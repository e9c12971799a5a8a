import type { Scene } from '../../stage/scene';
import type { Screen } from '../screen';

/** Captures the mouse for a view that has `look`. Returns the way to give it back. */
export function watchPointerLock(
  { canvas, signal }: Screen,
  playable: () => Scene | undefined,
  onLost: () => void,
): () => void {
  const isLocked = (): boolean => document.pointerLockElement === canvas;
  let wasLocked = false;

  function lock({ pointerType }: PointerEvent): void {
    if (pointerType !== 'mouse' || isLocked() || !playable()?.view.look) return;
    // Browsers refuse for a moment after Escape, and the next click asks again.
    Promise.resolve(canvas.requestPointerLock()).catch(() => {});
  }

  function move({ movementX: x, movementY: y }: PointerEvent): void {
    if (isLocked()) playable()?.view.look?.({ x, y });
  }

  function change(): void {
    if (wasLocked && !isLocked() && playable()) onLost();
    wasLocked = isLocked();
  }

  canvas.addEventListener('pointerdown', lock, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  document.addEventListener('pointerlockchange', change, { signal });
  return () => {
    if (isLocked()) document.exitPointerLock();
  };
}
