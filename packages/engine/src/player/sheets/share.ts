import { Share2 } from 'lucide';
import { t } from '../../messages';
import { button, element } from '../dom';

/** Copies the words. Where the browser refuses, it shows them to be copied by hand. */
export function shareButton(words: string): HTMLElement {
  const node = button(t('Copy the result'), Share2, () => void copy());
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(words);
      node.lastChild?.replaceWith(element('span', { role: 'status' }, t('Copied')));
    } catch {
      const properties = { value: words, readOnly: true, rows: 4, ariaLabel: t('Your result') };
      const field = element('textarea', properties);
      node.replaceWith(field);
      field.select();
    }
  }
  return node;
}
