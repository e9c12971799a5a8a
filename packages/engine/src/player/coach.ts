/** The game's one line of instruction. It lies in the bar, so it never covers the board. */
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide';
import { t } from '../messages';
import { type KeyCap, keyCapsOf, type Meta } from '../rules';
import { spoken } from '../words';
import { div, element, fill, icon } from './dom';
import type { Screen } from './screen';

const ARROWS = { left: ArrowLeft, right: ArrowRight, up: ArrowUp, down: ArrowDown };

function keyCap(key: KeyCap): HTMLElement {
  return element(
    'kbd',
    {},
    key === 'space' ? t('Space', { context: 'the key' }) : icon(ARROWS[key]),
  );
}

export interface CoachLine {
  node: HTMLElement;
  /** `isOpening` adds the key caps, which later advice has no need of. */
  show(words: string | undefined, isOpening: boolean): void;
}

export function createCoachLine({ surface }: Screen, meta: Meta): CoachLine {
  const node = div('player-coach');
  let shown = '';
  return {
    node,
    show(words, isOpening) {
      const keys = isOpening && !surface.size().touch ? keyCapsOf(meta) : [];
      const wanted = words ? `${keys.length} ${words}` : '';
      if (wanted === shown) return;
      shown = wanted;
      node.parentElement?.classList.toggle('player-coaching', !!words);
      if (words)
        fill(node, ...keys.map(keyCap), element('span', { dir: spoken().direction }, words));
      else fill(node);
    },
  };
}
