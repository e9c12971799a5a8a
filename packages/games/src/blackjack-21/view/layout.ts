/** Where everything lies: the dealer and the record behind the table, and the buttons before it. */
import { lerp, type Vec } from '@playloft/engine/rules';
import { rect, type Rect, rectAround, type StageSize, xy } from '@playloft/engine/stage';

export interface Layout {
  cardWidth: number;
  table: Rect;
  croupier: Vec & { scale: number };
  /** The two halves of the record, and how many rounds each shows in a row. */
  plaques: Rect[];
  recordColumns: number;
  dealer: Vec;
  print: Vec;
  player: Vec;
  shield: Vec;
  shoe: Vec;
  tray: Vec;
  buttons: Rect;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const middle = width / 2;
  const edge = portrait ? 84 : 60;
  const tableWidth = portrait ? width + 60 : Math.min(width - 24, 760);
  const table = rect(middle - tableWidth / 2, edge, tableWidth, height - edge - 72);
  const level = (share: number): number => lerp(table.y, table.y + table.height, share);
  const cardWidth = Math.min(table.height * (portrait ? 0.19 : 0.21), 84);
  const aside = portrait ? middle - 40 : 235;
  const plaque = portrait ? { width: 126, height: 58 } : { width: 256, height: 34 };
  return {
    cardWidth,
    table,
    croupier: { x: middle, y: edge * 0.48, scale: edge / 64 },
    plaques: [-1, 1].map((side) =>
      rectAround(
        xy(middle + side * (plaque.width / 2 + 48), edge / 2 - 3),
        plaque.width,
        plaque.height,
      ),
    ),
    recordColumns: portrait ? 5 : 10,
    dealer: xy(middle, level(0.2)),
    print: xy(middle, level(0.485)),
    player: xy(middle, level(0.77)),
    shield: xy(middle - aside + 6, level(0.36)),
    shoe: xy(middle + aside, level(0.2)),
    tray: xy(middle - aside, level(0.2)),
    buttons: rectAround(xy(middle, height - 31), Math.min(width - 12, 500), 50),
  };
}
