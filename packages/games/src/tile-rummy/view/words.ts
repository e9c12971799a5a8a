import { at } from '@playloft/engine/rules';
import type { Fault } from '../match';
import { t } from '../messages';
import { colorOf, isJoker, numberOf } from '../sets';
import type { Step } from './draft';

export const COLOR_NAMES = [t('Red'), t('Blue'), t('Amber'), t('Black')];

export const FAULTS: Record<Fault, string> = {
  'not-sets': t('Every row must be a run or a group of three or more'),
  'not-yours': t('Those are not your tiles'),
  'nothing-laid': t('Lay at least one tile from your rack'),
  'table-used': t('Open with sets of your own before you use the table'),
  'too-little': t('Your first sets must add up to 30'),
};

export function tileName(tile: number): string {
  if (isJoker(tile)) return t('Joker');
  return t('{color} {number}', { color: at(COLOR_NAMES, colorOf(tile)), number: numberOf(tile) });
}

export function reasonFor({ tiles, onto }: Step, isBorrowed: boolean): string {
  if (isBorrowed) return t('Borrow this tile: every row will be a set again');
  if (onto !== undefined) return t('This row has room for your tile');
  if (tiles.length < 3) return t('Begin a set, and finish it from the table');
  const numbers = new Set(tiles.filter((tile) => !isJoker(tile)).map(numberOf));
  return numbers.size === 1
    ? t('One number in different colours makes a group')
    : t('Numbers in a row, of one colour, make a run');
}
