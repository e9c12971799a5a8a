/** Orders and their working, in figures. */
import { type Fraction, lowest, written } from '../../kits/puzzles/fractions';
import { t } from '../messages';
import { answerTo } from '../orders';
import type { Order } from '../state';

/** With a plain space, 1 1/3 would be read as 11/3. */
const WIDE_SPACE = '\u2002';

export function asMixed([top, bottom]: Fraction): string {
  if (top <= bottom) return `${top}/${bottom}`;
  const [pies, slices] = [Math.floor(top / bottom), top % bottom];
  return slices === 0 ? String(pies) : `${pies}${WIDE_SPACE}${slices}/${bottom}`;
}

export function wishOf({ first, rest, wholes }: Order): string {
  const one = wholes === 'mixed' ? asMixed(first) : written(first);
  if (!rest) return one;
  const other = written(rest.second);
  return rest.operation === '×'
    ? t('{one} of {other}', { one, other })
    : `${one} ${rest.operation} ${other}`;
}

/** Why the answer is what it is. */
export function workingFor(order: Order): string {
  const { first, rest } = order;
  const { parts, slices } = answerTo(order);
  const [wish, answer] = [wishOf(order), asMixed([slices, parts])];
  if (rest && rest.operation !== '×' && first[1] !== rest.second[1]) {
    const [[a, b], [c, d]] = [first, rest.second];
    const common = b * lowest(b, d)[1];
    // Whole pies are cut up only to be taken from.
    const renamed: Fraction = [(a * common) / b, common];
    const one = rest.operation === '+' ? asMixed(renamed) : written(renamed);
    return `${wish} = ${one} ${rest.operation} ${(c * common) / d}/${common} = ${answer}`;
  }
  if (slices < parts)
    return t('{wish} is {slices} of {parts} equal parts', { wish, slices, parts });
  return t('{parts} parts make a whole, so serve {answer}', { parts, answer });
}
