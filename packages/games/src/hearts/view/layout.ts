/** The rivals sit along the table's far edge, and the player's hand lies along the near one. */
import { at, clamp, type Vec } from '@playloft/engine/rules';
import { type Rect, rect, rectAround, type StageSize, xy } from '@playloft/engine/stage';
import { type Card, CLUBS, DIAMONDS, HEARTS, powerOf, SPADES, suitOf } from '../../kits/cards/deck';
import { CARD_RATIO } from '../../kits/cards/view/faces';

export interface Oval {
  centre: Vec;
  radiusX: number;
  radiusY: number;
}

export interface Place {
  /** Where the sitter meets the table's edge. */
  edge: Vec;
  plate: Rect;
  /** Where the points that it has taken show. */
  haul: Vec;
  /** Where its card lies in a trick. */
  played: Vec;
}

export interface Layout {
  table: Oval;
  /** By seat: the player, then left, across and right. */
  places: Place[];
  centre: Vec;
  /** Of the rivals. */
  scale: number;
  cardWidth: number;
  /** The size of a card on the table, beside one in the hand. */
  trickScale: number;
  /** The strip above the hand, for the player's plate, the prompt and the buttons. */
  bar: Rect;
}

const MOST_IN_A_PHONE_ROW = 8;
/** The share of a back row that shows above the front one. */
const ROW_RISE = 0.58;
/** Red and black in turn. */
const SUIT_ORDER = [CLUBS, DIAMONDS, SPADES, HEARTS];

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const spare = clamp(height - (portrait ? 520 : 400), 0, 200);
  const cardWidth = (portrait ? 62 : 70) + spare * 0.05;
  const scale = (portrait ? 0.94 : 0.84) + spare * 0.001;
  const top = (portrait ? 92 : 82) + spare * 0.3;
  const middle = width / 2;
  const radiusY = height * 0.72;
  const table = {
    centre: xy(middle, top + radiusY),
    radiusX: width * (portrait ? 0.8 : 0.56),
    radiusY,
  };
  const handHeight = cardWidth * CARD_RATIO * (portrait ? 1 + ROW_RISE : 0.92);
  const barWidth = Math.min(width - 12, 620);
  const bar = rect(middle - barWidth / 2, height - handHeight - 58, barWidth, 44);

  const room = { top: top + (portrait ? 52 : 40), bottom: portrait ? bar.y - 4 : bar.y + 8 };
  const centre = xy(middle, (room.top + room.bottom) / 2);
  const trickHeight = Math.min(cardWidth * CARD_RATIO, (room.bottom - room.top) * 0.54);
  const rise = Math.min(trickHeight * 0.54, (room.bottom - room.top - trickHeight) / 2 - 2);
  const reach = portrait ? width / 3 : Math.min(width * 0.3, 260);

  const rivals = [-1, 0, 1].map((side): Place => {
    const across = (side * reach) / table.radiusX;
    const edge = xy(middle + side * reach, table.centre.y - radiusY * Math.sqrt(1 - across ** 2));
    const played = xy(middle + side * trickHeight * 0.8, centre.y - (side === 0 ? rise : 0));
    const plate = rectAround(xy(edge.x, edge.y + 21), 110, 32);
    // On a wide table the trick comes right up to the plate across.
    const haul = side === 0 && !portrait ? xy(edge.x + 92, edge.y + 38) : xy(edge.x, edge.y + 43);
    return { edge, played, plate, haul };
  });
  const own = {
    edge: xy(middle, height),
    plate: rect(bar.x, bar.y + 6, 110, 32),
    haul: xy(bar.x + 55, bar.y),
    played: xy(middle, centre.y + rise),
  };
  const trickScale = trickHeight / CARD_RATIO / cardWidth;
  return { table, places: [own, ...rivals], centre, scale, cardWidth, trickScale, bar };
}

export interface Fanned {
  card: Card;
  at: Vec;
  angle: number;
}

/** The hand, sorted. On a phone a large one takes two rows, so that a finger fits each card. */
export function fanOf(size: StageSize, hand: readonly Card[]): Fanned[] {
  const { width, height, portrait } = size;
  const { cardWidth } = layoutFor(size);
  const cardHeight = cardWidth * CARD_RATIO;
  const orderOf = (card: Card): number => 20 * SUIT_ORDER.indexOf(suitOf(card)) + powerOf(card);
  const sorted = [...hand].sort((a, b) => orderOf(a) - orderOf(b));
  const behind = portrait && hand.length > MOST_IN_A_PHONE_ROW ? Math.ceil(hand.length / 2) : 0;
  const rows = [sorted.slice(0, behind), sorted.slice(behind)];
  const longest = Math.max(2, ...rows.map((row) => row.length));
  const step = Math.min(
    cardWidth * 0.76,
    (width - cardWidth - (portrait ? 14 : 90)) / (longest - 1),
  );
  const lone = portrait && behind === 0 ? 0.3 : 0;
  const rises = [0.5 + ROW_RISE, (portrait ? 0.5 : 0.46) + lone];

  return rows.flatMap((row, index) =>
    row.map((card, place) => {
      const x = (place - (row.length - 1) / 2) * step;
      const bend = x / Math.max(width, 640);
      const y = height - 4 - at(rises, index) * cardHeight + 80 * bend * bend;
      return { card, at: xy(width / 2 + x, y), angle: bend * 0.26 };
    }),
  );
}

export function passSlots({ centre, cardWidth, trickScale }: Layout): Vec[] {
  return [-1, 0, 1].map((side) => xy(centre.x + side * (cardWidth * trickScale + 8), centre.y + 4));
}
