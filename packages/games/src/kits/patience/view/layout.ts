/** Where the piles of a patience lie, and each card in them. */
import { at, clamp, range, type Vec, vec } from '@playloft/engine/rules';
import { ORIGIN, type StageSize, xy } from '@playloft/engine/stage';
import { CARD_RATIO } from '../../cards/view/faces';
import { t } from '../../messages';
import type { Table } from '../patience';

export interface Place {
  name: string;
  kind: 'stock' | 'waste' | 'cell' | 'home' | 'column';
  /** The centre of its bottom card. */
  at: Vec;
  /** Shown while it is empty. */
  mark?: string;
  /** For a pile that is not a column: how far a card lies from the bottom one. */
  offset?(index: number, count: number): Vec;
}

export interface Layout {
  cardWidth: number;
  /** Columns squeeze so that they end above this. */
  floor: number;
  places: Place[];
}

/** Slots in two rows: the small piles above, and the columns below. */
export interface Slots {
  cardWidth: number;
  floor: number;
  upper(slot: number): Vec;
  lower(slot: number): Vec;
}

export const FOOTER_HEIGHT = 34;

export function slotsFor(size: StageSize, columns: number): Slots {
  const gap = size.portrait ? 3 : 12;
  const cardWidth = Math.min((size.width - 4) / columns - gap, size.height / 7.2);
  const height = cardWidth * CARD_RATIO;
  const top = (size.portrait ? 16 : 8) + height / 2;
  const xOf = (slot: number): number =>
    size.width / 2 + (slot - (columns - 1) / 2) * (cardWidth + gap);
  return {
    cardWidth,
    floor: size.height - FOOTER_HEIGHT,
    upper: (slot) => xy(xOf(slot), top),
    lower: (slot) => xy(xOf(slot), top + height + (size.portrait ? 18 : 9)),
  };
}

export function columnsOf(slots: Slots, count: number, mark?: string): Place[] {
  return range(count).map((slot) => ({
    name: t('Column {column}', { column: slot + 1 }),
    kind: 'column',
    at: slots.lower(slot),
    mark,
  }));
}

/** The small piles change sides, and the columns stay. */
export function mirrored(layout: Layout, { width }: StageSize): Layout {
  const places = layout.places.map((place): Place => {
    if (place.kind === 'column') return place;
    const spot = xy(width - place.at.x, place.at.y);
    // A fan still opens to the right, so that its ranks show, but ends where it would have begun.
    const offset = (index: number, count: number): Vec => {
      const [own, last] = [place.offset?.(index, count), place.offset?.(count - 1, count)];
      return own && last ? xy(own.x - last.x, own.y) : ORIGIN;
    };
    return { ...place, at: spot, offset };
  });
  return { ...layout, places };
}

/** The centre of each card in a pile. */
export function spotsOf({ cardWidth, floor, places }: Layout, table: Table, pile: number): Vec[] {
  const place = at(places, pile);
  const cards = at(table.piles, pile);
  if (place.kind !== 'column') {
    return cards.map((_, index) =>
      vec.add(place.at, place.offset?.(index, cards.length) ?? ORIGIN),
    );
  }
  const hidden = at(table.hidden, pile);
  const room = floor - place.at.y - (cardWidth * CARD_RATIO) / 2;
  const shown = Math.max(1, cards.length - hidden - 1);
  const wanted = Math.max(24, cardWidth * 0.52);
  const closed = clamp((room - shown * wanted) / Math.max(1, hidden), 3, cardWidth * 0.18);
  const open = Math.min(wanted, (room - hidden * closed) / shown);
  return cards.map((_, index) => {
    const drop = Math.min(index, hidden) * closed + Math.max(0, index - hidden) * open;
    return xy(place.at.x, place.at.y + drop);
  });
}

/** A point on the part of a card that shows, or on the pile's place when `count` is 0. */
export function gripOf(layout: Layout, table: Table, pile: number, count = 1): Vec {
  const spots = spotsOf(layout, table, pile);
  const spot = spots[spots.length - count] ?? spots.at(-1) ?? at(layout.places, pile).at;
  return count > 1 ? xy(spot.x, spot.y - (layout.cardWidth * CARD_RATIO) / 2 + 5) : spot;
}
