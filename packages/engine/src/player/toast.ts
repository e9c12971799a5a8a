import { spoken } from '../words';
import { element } from './dom';

/** A line that shows over the game for a few seconds. */
export function toast(field: HTMLElement, words: string): void {
  field.querySelector('.player-toast')?.remove();
  const node = element(
    'p',
    { className: 'player-toast', role: 'status', dir: spoken().direction },
    words,
  );
  node.onanimationend = () => node.remove();
  field.append(node);
}
