import { at, range } from '@playloft/engine/rules';
import type { Sticker } from '../kits/stickers/names';
import { levelOf, type Seen } from './state';

/** The places still in play, but for those turned in this try. */
export function openPlaces({ cards, turned, missed }: Seen): number[] {
  return range(cards.length).filter(
    (place) => at(cards, place).owner === null && (missed || !turned.includes(place)),
  );
}

/** What is worth turning for a player who `knows` some cards: a sure one, or else any unknown. */
export function recall(state: Seen, knows: (place: number) => boolean): number[] {
  const open = openPlaces(state);
  const known = open.filter(knows);
  const pictureAt = (place: number): Sticker | null => at(state.cards, place).picture;
  const [first] = state.missed ? [] : state.turned;
  const completes = (place: number): boolean =>
    first === undefined
      ? known.filter((one) => pictureAt(one) === pictureAt(place)).length === levelOf(state).setSize
      : pictureAt(place) === pictureAt(first);
  const sure = known.find(completes);
  return sure === undefined ? open.filter((place) => !known.includes(place)) : [sure];
}
