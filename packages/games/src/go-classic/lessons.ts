/** Ten problems that teach the game from nothing. Each is solved by one black stone. */
import { at } from '@playloft/engine/rules';
import { EMPTY } from './goban';

/** X is Black and O is White. 1 is the answer. */
const DIAGRAMS = [
  '....... ....... ...X... ..XO1.. ...X... ....... .......',
  '....... ....... ..XX... .XOO1.. ..XX... ....... .......',
  '....... ....... ...O... ..OX1.. ...O... ....... .......',
  '....... ....... ...O... ..X1X.. ...O... ....... .......',
  '....... ....... ..X.X.. .XO1OX. ....... ....... .......',
  '....... ....... ....... ....... XX..... OOX.... 1OX....',
  '....... ....... ..XO... .XO1O.. ..XO... ....... .......',
  '....... ....... ....... ....... OOOOO.. XXXXO.. .1.XO..',
  '....... ....... ....... ....... XXXXX.. OOOOX.. .1.OX..',
  '...XO.. ...XO.. ...XO.. ...1O.. ...XO.. ...XO.. ...XO..',
];

export const LESSONS = DIAGRAMS.length;

export function stonesOf(lesson: number): number[] {
  return at(DIAGRAMS, lesson)
    .replaceAll(' ', '')
    .split('')
    .map((mark) => ({ X: 0, O: 1 })[mark] ?? EMPTY);
}

export function answerTo(lesson: number): number {
  return at(DIAGRAMS, lesson).replaceAll(' ', '').indexOf('1');
}
