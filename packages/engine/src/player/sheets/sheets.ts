/** Shows one dialog at a time over the game. The page around the player stays usable. */
import { type Child, div, element } from '../dom';
import type { Screen } from '../screen';
import { sheetKeys } from './keys';

export interface Sheet {
  title: string;
  content: Child[];
  /** What Escape and P do. */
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
      sheet.onkeydown = sheetKeys(sheet, dismiss);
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
