/** Shows one dialog at a time over the game. The page around the player stays usable. */
import { type Child, div, element } from '../dom';
import type { Screen } from '../screen';

export interface Sheet {
  title: string;
  content: Child[];
  /** What Escape does. */
  dismiss?: () => void;
  /** Set for a sheet that appears by itself: a tap meant for the game must not hit its buttons. */
  guardMs?: number;
}

export interface Sheets {
  open(sheet: Sheet): void;
  close(this: void): void;
  isOpen(): boolean;
}

export function createSheets({ root, field }: Screen): Sheets {
  let veil: HTMLElement | undefined;

  function replace(next: HTMLElement | undefined): void {
    veil?.remove();
    veil = next;
    for (const part of root.children) part.toggleAttribute('inert', next !== undefined);
    if (next) root.append(next);
  }

  return {
    isOpen: () => veil !== undefined,
    open({ title, content, dismiss, guardMs }) {
      const heading = element('h2', {}, title);
      const properties = {
        className: 'player-sheet',
        role: 'dialog',
        ariaLabel: title,
        tabIndex: -1,
      };
      const sheet = element('div', properties, heading, ...content);
      const takesFocus =
        root.contains(document.activeElement) || document.activeElement === document.body;
      const focusFirst = (): void => {
        const first = sheet.querySelector<HTMLElement>('.player-primary') ?? sheet;
        if (takesFocus) first.focus({ preventScroll: true });
      };
      sheet.onkeydown = (event) => {
        if (event.key === 'Escape') dismiss?.();
        // A key that was held down in the game must not press a button or scroll the page.
        const stray = event.repeat || (event.target === sheet && /^( |Arrow)/.test(event.key));
        if (stray && event.key !== 'Tab') event.preventDefault();
      };
      replace(div('player-veil', sheet));
      if (!guardMs) return focusFirst();

      sheet.classList.add('player-guarded');
      if (takesFocus) sheet.focus({ preventScroll: true });
      setTimeout(() => {
        sheet.classList.remove('player-guarded');
        if (document.activeElement === sheet) focusFirst();
      }, guardMs);
    },
    close() {
      replace(undefined);
      field.focus({ preventScroll: true });
    },
  };
}
