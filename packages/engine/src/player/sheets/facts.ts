import type { Summary } from '../../stage';
import { element } from '../dom';

export function factRow(facts: NonNullable<Summary['facts']>): HTMLElement {
  const cells = facts.map(([label, value]) =>
    element('div', {}, element('dt', {}, label), element('dd', {}, value)),
  );
  return element('dl', { className: 'player-facts' }, ...cells);
}
