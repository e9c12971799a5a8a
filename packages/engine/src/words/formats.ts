import { t } from '../messages';
import { spoken } from './language';

/** With the language's own separators, and exactly `decimals` places if that is given. */
export function formatNumber(value: number, decimals?: number): string {
  return spoken().number(value, decimals);
}

/** Such as "2nd". */
export function ordinal(place: number): string {
  return t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });
}

/** Phrases that each stand alone, such as a piece and its state: "Red king, selected". */
export function listed(...phrases: (string | false | undefined)[]): string {
  const [head = '', ...rest] = phrases.filter((phrase): phrase is string => !!phrase);
  return rest.reduce((list, item) => t('{list}, {item}', { list, item }), head);
}

/** Whole sentences, one after another. */
export function sentences(...said: (string | false | undefined)[]): string {
  return said.filter(Boolean).join(' ');
}
