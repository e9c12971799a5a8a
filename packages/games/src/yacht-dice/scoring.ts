/** The thirteen boxes: six for the faces, and seven for patterns. */
import { at, range, sum } from '@playloft/engine/rules';

export const DICE = 5;
export const BOXES = range(13);
export const [THREE_ALIKE, FOUR_ALIKE, FULL_HOUSE, SHORT_RUN, LONG_RUN, YACHT, CHANCE] = [
  6, 7, 8, 9, 10, 11, 12,
];
export const BONUS = { least: 63, points: 35, yacht: 100 };
const FIXED = { fullHouse: 25, shortRun: 30, longRun: 40, yacht: 50 };

export interface Card {
  /** Null while a box is open. */
  boxes: (number | null)[];
  extraYachts: number;
}

export function countsOf(dice: readonly number[]): number[] {
  const counts = range(6).map(() => 0);
  for (const face of dice) counts[face - 1] = at(counts, face - 1) + 1;
  return counts;
}

export const isYacht = (dice: readonly number[]): boolean => dice.every((face) => face === dice[0]);

/** A joker fills a full house or a run as if it were one. */
export function pointsIn(box: number, dice: readonly number[], isJoker = false): number {
  const counts = countsOf(dice);
  if (box < 6) return (box + 1) * at(counts, box);
  const shown = counts.map((count) => Math.sign(count)).join('');
  const most = Math.max(...counts);
  if (box === FULL_HOUSE)
    return isJoker || (most === 3 && counts.includes(2)) ? FIXED.fullHouse : 0;
  if (box === SHORT_RUN) return isJoker || shown.includes('1111') ? FIXED.shortRun : 0;
  if (box === LONG_RUN) return isJoker || shown.includes('11111') ? FIXED.longRun : 0;
  if (box === YACHT) return most === DICE ? FIXED.yacht : 0;
  return most >= (box === THREE_ALIKE ? 3 : box === FOUR_ALIKE ? 4 : 0) ? sum(dice) : 0;
}

export function isJoker({ boxes }: Card, dice: readonly number[]): boolean {
  return boxes[YACHT] !== null && isYacht(dice);
}

/** A joker must go in its own face's box, or else in a pattern's, and only then in another face's. */
export function openBoxes(card: Card, dice: readonly number[]): number[] {
  const open = BOXES.filter((box) => card.boxes[box] === null);
  if (!isJoker(card, dice)) return open;
  if (open.includes(at(dice, 0) - 1)) return [at(dice, 0) - 1];
  return open.some((box) => box >= 6) ? open.filter((box) => box >= 6) : open;
}

export function upperOf({ boxes }: Card): number {
  return sum(boxes.slice(0, 6).map((points) => points ?? 0));
}

export function totalOf(card: Card): number {
  const bonuses =
    (upperOf(card) >= BONUS.least ? BONUS.points : 0) + BONUS.yacht * card.extraYachts;
  return bonuses + sum(card.boxes.map((points) => points ?? 0));
}
