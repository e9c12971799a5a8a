/** Shows one dialog at a time over the game. The page around the player stays usable. */
import { ChevronUp, Eye } from 'lucide';
import { t } from '../../messages';
import { spoken } from '../../words';
import { button, type Child, div, element, iconButton } from '../dom';
import type { Screen } from '../screen';
import { sheetKeys } from './keys';

export interface Sheet {
  title: string;
  content: Child[];
  /** What Escape and P do. */
  dismiss?: () => void;
  /** Set for a sheet that appears by itself: a tap meant for the game must not hit its buttons. */
  guardMs?: number;
  /** It can be put aside to see the board, by a button or by Escape. */
  canStepAside?: boolean;
}

export interface Sheets {
  open(sheet: Sheet): void;
  close(this: void): void;
  isOpen(): boolean;
}

/** Adds the buttons that put a sheet aside and bring it back, and returns what they do. */
function letStepAside(veil: HTMLElement, sheet: HTMLElement): () => void {
  const away = iconButton(t('See the board'), Eye, toggle);
  const back = button(t('Show the result'), ChevronUp, toggle);
  function toggle(): void {
    const isAside = veil.classList.toggle('player-aside');
    (isAside ? back : away).focus({ preventScroll: true });
  }
  away.classList.add('player-away');
  back.classList.add('player-back');
  back.onkeydown = sheetKeys(back, toggle);
  sheet.append(away);
  veil.append(back);
  return toggle;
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
    open({ title, content, dismiss, guardMs, canStepAside }) {
      const heading = element('h2', {}, title);
      const properties = {
        className: 'player-sheet',
        role: 'dialog',
        dir: spoken().direction,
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
      const around = div('player-veil', sheet);
      sheet.onkeydown = sheetKeys(sheet, canStepAside ? letStepAside(around, sheet) : dismiss);
      replace(around);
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
