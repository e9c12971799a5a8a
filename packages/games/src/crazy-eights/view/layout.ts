import { range, type Vec } from '@playloft/engine/rules';
import { type Rect, rectAround, type StageSize, xy } from '@playloft/engine/stage';
import { type Card, suitOf } from '../../kits/cards/deck';
import type { LaidCard } from '../../kits/cards/view/cards';

export interface Layout {
  cardWidth: number;
  centre: Vec;
  stock: Vec;
  pile: Vec;
  /** From the near seat round to its left. The player's own is where her calls appear. */
  plates: Rect[];
}

const MOST_IN_A_ROW = 10;

export function layoutFor({ width, height, portrait }: StageSize, seats: number): Layout {
  const cardWidth = portrait ? 66 : 62;
  const centre = xy(width / 2, height * (portrait ? 0.43 : 0.49));
  const spacing = Math.min(portrait ? 180 : 230, width / (seats - 1));
  const rivals = range(seats - 1).map((rival) =>
    rectAround(
      xy(width / 2 + (rival - (seats - 2) / 2) * spacing, 30),
      Math.min(130, spacing - 6),
      42,
    ),
  );
  return {
    cardWidth,
    centre,
    stock: xy(centre.x - 44, centre.y),
    pile: xy(centre.x + 44, centre.y),
    plates: [rectAround(xy(width / 2, height - 130), 130, 42), ...rivals],
  };
}

/** The player's hand, sorted and fanned. A large one takes two rows on a phone. */
export function fanOf({ width, height, portrait }: StageSize, hand: readonly Card[]): LaidCard[] {
  const sorted = hand.toSorted((a, b) => suitOf(a) - suitOf(b) || a - b);
  const perRow = portrait && hand.length > MOST_IN_A_ROW ? Math.ceil(hand.length / 2) : hand.length;
  const step = Math.min(54, (width - 92) / Math.max(1, perRow - 1));
  return sorted.map((card, index) => {
    const x = ((index % perRow) - (perRow - 1) / 2) * step;
    const raised = index < perRow && perRow < hand.length ? 52 : 0;
    const bend = x / Math.max(width, 500);
    return {
      card,
      faceUp: true,
      angle: bend * 0.45,
      at: xy(width / 2 + x, height - (portrait ? 76 : 58) - raised + 120 * bend * bend),
    };
  });
}
