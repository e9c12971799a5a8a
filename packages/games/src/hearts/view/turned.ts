/** The view draws the near seat as seat 0, so all that names a seat is turned round to suit. */
import { at } from '@playloft/engine/rules';
import type { Cue } from '../state';
import { leftOf, SEATS, type Trick } from '../tricks';
import type { Shown } from './scene';

const seatFrom = (near: number, seat: number): number => leftOf(seat, SEATS - near);

export function turnedTable(shown: Shown): Shown {
  const { party, sheet } = shown;
  const { near } = party;
  if (near === 0) return shown;
  const turned = (seat: number): number => seatFrom(near, seat);
  const bySeat = <Item>(items: readonly Item[]): Item[] =>
    items.map((_item, seat) => at(items, leftOf(seat, near)));
  const turnedTrick = (trick: Trick): Trick =>
    trick.map(({ seat, card }) => ({ seat: turned(seat), card }));
  return {
    ...shown,
    seat: 0,
    party: {
      ...party,
      you: 0,
      near: 0,
      names: bySeat(party.names),
      sitters: bySeat(party.sitters),
    },
    awaited: shown.awaited.map(turned),
    counts: bySeat(shown.counts),
    trick: turnedTrick(shown.trick),
    tricks: shown.tricks.map(turnedTrick),
    sheet: sheet.map(({ points, shooter }) => ({
      points: bySeat(points),
      shooter: shooter === null ? null : turned(shooter),
    })),
  };
}

export function turnedCue(cue: Cue, near: number): Cue {
  if (!('seat' in cue)) return cue;
  const seat = seatFrom(near, cue.seat);
  if (cue.kind !== 'taken' || cue.queenFrom === null) return { ...cue, seat };
  return { ...cue, seat, queenFrom: seatFrom(near, cue.queenFrom) };
}
