/** A perfect memory, which knows only the cards that have been seen. */
import { at, range } from '@playloft/engine/rules';
import type { Sticker } from '../kits/stickers/names';
import { levelOf, type Move, type State } from './rules';

export function bot(state: State): Move | undefined {
  const turned = state.missed ? [] : state.turned;
  const open = range(state.cards.length).filter(
    (place) => at(state.cards, place).owner === null && !turned.includes(place),
  );
  const known = open.filter((place) => at(state.cards, place).seen);
  const pictureAt = (place: number): Sticker => at(state.cards, place).picture;
  const [first] = turned;
  const completes = (place: number): boolean =>
    first === undefined
      ? known.filter((one) => pictureAt(one) === pictureAt(place)).length === levelOf(state).setSize
      : pictureAt(place) === pictureAt(first);
  const place = known.find(completes) ?? open.find((one) => !known.includes(one));
  return place === undefined ? undefined : { seat: state.turn, place };
}
