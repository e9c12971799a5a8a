/** The rivals sit along the table's far edge, and the player's hand lies along the near one. */
import { at, clamp, minBy, range, type Vec } from '@playloft/engine/rules';
import { type Rect, rect, rectAround, type StageSize, xy } from '@playloft/engine/stage';
import { CARD_RATIO } from '../../cards/view/faces';

export interface Seating {
  seats: number;
  /** The seat that is drawn nearest. */
  near: number;
  /** Play goes to the right. */
  anticlockwise?: boolean;
  /** No hand is too long for one row on a phone. */
  shortHands?: boolean;
}

export interface Place {
  /** Where the sitter meets the table's edge. */
  edge: Vec;
  plate: Rect;
  /** Where a note on how it stands in this hand shows. */
  badge: Vec;
  /** From -1 on the left to 1 on the right. */
  side: number;
}

export interface Layout {
  table: { centre: Vec; radiusX: number; radiusY: number };
  /** By seat. */
  places: Place[];
  /** The part of the cloth that is free for play. */
  cloth: Rect;
  /** Of the rivals. */
  scale: number;
  cardWidth: number;
  /** The strip above the hand, for the player's plate, the prompt and the buttons. */
  bar: Rect;
}

const MOST_IN_A_PHONE_ROW = 8;
/** The share of a back row that shows above the front one. */
const ROW_RISE = 0.58;
/** In steps of the fan. */
const GROUP_GAP = 0.45;
/** By the number of rivals. */
const SIDES = [[], [0], [-0.62, 0.62], [-1, 0, 1], [-1, -0.33, 0.33, 1], [-1, -0.5, 0, 0.5, 1]];

export function layoutFor({ width, height, portrait }: StageSize, seating: Seating): Layout {
  const { seats, near, anticlockwise, shortHands } = seating;
  const isCrowded = portrait && seats > 4;
  const spare = clamp(height - (portrait ? 520 : 400), 0, 200);
  const cardWidth = (portrait ? 62 : 66) + spare * 0.05;
  const scale = (isCrowded ? 0.76 : portrait ? 0.98 : 0.86) + spare * 0.001;
  const top = (portrait ? 98 : 84) + spare * 0.3;
  const middle = width / 2;
  const radiusY = height * 0.72;
  const radiusX = width * (portrait ? 0.85 : 0.58);
  const table = { centre: xy(middle, top + radiusY), radiusX, radiusY };
  const rows = portrait ? (shortHands ? 1.1 : 1 + ROW_RISE) : 0.86;
  const barWidth = Math.min(width - 12, 620);
  const bar = rect(
    middle - barWidth / 2,
    height - cardWidth * CARD_RATIO * rows - 60,
    barWidth,
    44,
  );
  const reach = portrait ? width * (isCrowded ? 0.395 : 1 / 3) : Math.min(width * 0.33, 270);

  const rivals = at(SIDES, seats - 1).map((share): Place => {
    const side = anticlockwise ? -share : share;
    const depth = radiusY * Math.sqrt(1 - ((side * reach) / radiusX) ** 2);
    const edge = xy(middle + side * reach, table.centre.y - depth);
    const plate = rectAround(xy(edge.x, edge.y + 21), isCrowded ? 68 : 112, 32);
    // On a wide table the cards in play come right up to the plate across.
    const isBeside = side === 0 && !portrait && seats <= 4;
    return {
      edge,
      plate,
      side,
      badge: isBeside ? xy(edge.x + 88, edge.y + 30) : xy(edge.x, edge.y + 44),
    };
  });
  const own = {
    edge: xy(middle, height),
    plate: rect(bar.x, bar.y + 6, 104, 32),
    badge: xy(bar.x + 52, bar.y - 1),
    side: 0,
  };
  const places = range(seats).map((seat) => at([own, ...rivals], (seat - near + seats) % seats));
  const clothTop = top + (portrait ? 56 : 42);
  const cloth = rect(bar.x, clothTop, bar.width, bar.y - 4 - clothTop);
  return { table, places, cloth, scale, cardWidth, bar };
}

/** Where a long hand breaks into two rows: near its middle, and between groups if it can. */
function breakIn(groups: readonly number[]): number {
  const half = groups.length / 2;
  const costOf = (index: number): number =>
    Math.abs(index - half - 0.1) + (groups[index] === groups[index - 1] ? 2 : 0);
  return minBy(range(groups.length), costOf) ?? 0;
}

/**
 * Where each card of a hand lies, given the group that it belongs to. On a phone a large hand
 * takes two rows, so that a finger fits each card.
 */
export function fanOf(
  size: StageSize,
  { cardWidth, bar }: Layout,
  groups: readonly number[],
): { at: Vec; angle: number }[] {
  const { width, height, portrait } = size;
  const cardHeight = cardWidth * CARD_RATIO;
  const behind = portrait && groups.length > MOST_IN_A_PHONE_ROW ? breakIn(groups) : 0;
  const rows = [groups.slice(0, behind), groups.slice(behind)].map((row) =>
    row.map((group, index) => index + GROUP_GAP * [...new Set(row)].indexOf(group)),
  );
  const longest = Math.max(1, ...rows.flat());
  const step = Math.min(cardWidth * 0.78, (width - cardWidth - (portrait ? 16 : 90)) / longest);
  const lone = portrait ? (bar.y + bar.height + height) / 2 + 2 : height - 0.42 * cardHeight;
  const front = behind > 0 ? height - 5 - cardHeight / 2 : lone;
  const heights = [front - ROW_RISE * cardHeight, front];

  return rows.flatMap((row, index) =>
    row.map((steps) => {
      const x = (steps - (row.at(-1) ?? 0) / 2) * step;
      const bend = x / Math.max(width, 640);
      return { at: xy(width / 2 + x, at(heights, index) + 70 * bend * bend), angle: bend * 0.24 };
    }),
  );
}
