/** The keys of a sheet. None of them scrolls the page behind it. */
const STEPS: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};
const LINE_PX = 48;

function moveFocus(sheet: HTMLElement, step: number): void {
  const stops = [...sheet.querySelectorAll<HTMLElement>('button:enabled, input:checked')];
  const from = stops.findIndex((stop) => stop === document.activeElement);
  const next = stops.at((from + step) % stops.length);
  next?.focus({ preventScroll: true });
  // By hand, since scrollIntoView would move the page as well.
  const list = next?.closest<HTMLElement>('.player-scroll');
  if (!next || !list) return;
  const [item, view] = [next.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.min(0, item.top - view.top) + Math.max(0, item.bottom - view.bottom);
}

function onArrow(sheet: HTMLElement, step: number): void {
  const reading = sheet.querySelector('.player-reading');
  if (reading) reading.scrollBy({ top: step * LINE_PX });
  else if (!sheet.classList.contains('player-guarded')) moveFocus(sheet, step);
}

export function sheetKeys(
  sheet: HTMLElement,
  dismiss?: () => void,
): (event: KeyboardEvent) => void {
  return (event) => {
    const { key, target, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || key === 'Tab') return;
    if (target instanceof HTMLTextAreaElement && key !== 'Escape') return;
    // Left and Right choose among an option's values, as the browser has them do.
    if (target instanceof HTMLInputElement && /^Arrow(Left|Right)/.test(key)) return;
    const step = STEPS[key];
    const isIdleSpace = key === ' ' && !(target instanceof HTMLButtonElement);
    if (step || isIdleSpace || repeat) event.preventDefault();
    // A key that was held down in the game must not press a button.
    if (repeat) return;
    if (step) onArrow(sheet, step);
    if (key === 'Escape' || key.toLowerCase() === 'p') dismiss?.();
  };
}
