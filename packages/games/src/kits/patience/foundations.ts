/** Four piles that each rise from an ace to a king, in one suit. */
import { at, sum } from '@playloft/engine/rules';
import { ACE, type Card, isRed, rankOf, suitOf } from '../cards/deck';
import { type Shift, type Table, topOf } from './patience';

export function buildsOn(card: Card, top: Card | undefined): boolean {
  if (top === undefined) return rankOf(card) === ACE;
  return suitOf(card) === suitOf(top) && rankOf(card) === rankOf(top) + 1;
}

export function cardsHome(table: Table, foundations: readonly number[]): number {
  return sum(foundations.map((pile) => at(table.piles, pile).length));
}

/** Every way to send a top card home, lowest rank first. */
export function homeShifts(
  table: Table,
  sources: readonly number[],
  foundations: readonly number[],
): (Shift & { card: Card })[] {
  const shifts = sources.flatMap((from) => {
    const card = topOf(table, from);
    if (card === undefined) return [];
    const to = foundations.find((pile) => buildsOn(card, topOf(table, pile)));
    return to === undefined ? [] : [{ from, to, count: 1, card }];
  });
  return shifts.sort((a, b) => rankOf(a.card) - rankOf(b.card));
}

/** No card that could lie on this one is still in play, so nothing is lost when it goes home. */
export function isSpare(table: Table, card: Card, foundations: readonly number[]): boolean {
  const caughtUp = foundations.filter((pile) => {
    const top = topOf(table, pile);
    return top !== undefined && isRed(top) !== isRed(card) && rankOf(top) >= rankOf(card) - 1;
  });
  return rankOf(card) <= 2 || caughtUp.length === 2;
}

/** Without the card, as a move or a cue holds it. */
export function bare({ from, to, count }: Shift): Shift {
  return { from, to, count };
}
