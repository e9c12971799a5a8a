/** Works an open sheet from a gamepad, through the keys that the sheet already knows. */
import type { PadButton } from './gamepads';

const KEYS: Partial<Record<string, string>> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
  back: 'Escape',
  start: 'Escape',
};

/** The browser does this for real arrow keys only. */
function chooseNeighbour(radio: HTMLInputElement, step: number): void {
  const group = [...(radio.closest('fieldset')?.querySelectorAll('input:enabled') ?? [])];
  const next = group.at((group.indexOf(radio) + step) % group.length);
  if (!(next instanceof HTMLElement)) return;
  next.focus({ preventScroll: true });
  next.click();
}

export function workSheet(veil: Element, { name }: PadButton): void {
  if (!veil.contains(document.activeElement)) {
    veil.querySelector<HTMLElement>('[role=dialog]')?.focus({ preventScroll: true });
  }
  const focused = document.activeElement;
  const key = KEYS[name];
  if (focused instanceof HTMLInputElement && (name === 'left' || name === 'right')) {
    chooseNeighbour(focused, name === 'left' ? -1 : 1);
  } else if (name === 'confirm' && focused instanceof HTMLButtonElement) {
    focused.click();
  } else if (key) {
    focused?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
  }
}
