/** The stock with its trump on the left, the bout in the middle, and the beaten cards on the right. */
import { at, type Vec } from '@playloft/engine/rules';
import { centreOf, chip, disc, easeOut, type Pen, placed, xy } from '@playloft/engine/stage';
import { pileOf } from '../../kits/cardroom/view/fittings';
import type { CardTable, TableStage } from '../../kits/cardroom/view/parts';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import { TONES } from '../../kits/cardroom/view/sitters';
import { suitOf } from '../../kits/cards/deck';
import type { LaidCard } from '../../kits/cards/view/cards';
import { drawPip } from '../../kits/cards/view/faces';
import { placesIn } from '../match';
import type { Move, Seen } from '../state';
import { FOOLS_CAP } from './cast';

export type DurakStage = TableStage<Seen, Move>;

const PILE_SCALE = 0.74;
const IN_A_PHONE_ROW = 3;

/** The stock's is on side -1. */
export function pileSpot({ size }: DurakStage, table: CardTable, side: number): Vec {
  const { cloth } = table.layout();
  return xy(
    centreOf(cloth).x + side * (cloth.width / 2 - (size.portrait ? 24 : 44)),
    cloth.y + cloth.height * (size.portrait ? 0.62 : 0.66),
  );
}

function boutCards(stage: DurakStage, table: CardTable): LaidCard[] {
  const { bout, attacker, defender, step } = stage.state;
  const { cloth, cardWidth } = table.layout();
  const columns = Math.min(bout.length, stage.size.portrait ? IN_A_PHONE_ROW : bout.length);
  const rows = Math.ceil(bout.length / columns);
  const width = Math.min(
    cardWidth,
    (cloth.width - (stage.size.portrait ? 112 : 170)) / columns / 1.36,
    (cloth.height - 14) / rows / 1.55,
  );
  const scale = width / cardWidth;
  return bout.flatMap(({ attack, cover }, index): LaidCard[] => {
    const x =
      centreOf(cloth).x + ((index % columns) - (columns - 1) / 2) * width * 1.4 - width * 0.16;
    const y = centreOf(cloth).y + 4 + (Math.floor(index / columns) - (rows - 1) / 2) * width * 1.58;
    const lit = cover === null && step === 'defending';
    const under = {
      card: attack,
      at: xy(x, y),
      faceUp: true,
      scale,
      angle: -0.05,
      lit,
      from: table.placeOf(attacker).edge,
    };
    if (cover === null) return [under];
    return [
      under,
      {
        card: cover,
        at: xy(x + width * 0.38, y + width * 0.12),
        faceUp: true,
        scale,
        angle: 0.1,
        from: table.placeOf(defender).edge,
      },
    ];
  });
}

export function clothCards(stage: DurakStage, table: CardTable): LaidCard[] {
  const { trump, stockCount, beaten } = stage.state;
  const stock = pileSpot(stage, table, -1);
  const heap = pileSpot(stage, table, 1);
  const under = xy(stock.x + 2, stock.y - 34);
  return [
    ...(stockCount > 0
      ? [{ card: trump, at: under, from: under, faceUp: true, scale: PILE_SCALE }]
      : []),
    ...pileOf(0, Math.max(0, stockCount - 1), stock, PILE_SCALE),
    ...beaten.slice(-12).map((card) => ({
      card,
      at: heap,
      from: heap,
      faceUp: false,
      scale: PILE_SCALE * 0.9,
      angle: ((card * 37) % 11) / 16 - 0.3,
    })),
    ...boutCards(stage, table),
  ];
}

export function drawStockNote(stage: DurakStage, pen: Pen, table: CardTable): void {
  const { trump, stockCount } = stage.state;
  const spot = pileSpot(stage, table, -1);
  if (stockCount > 0)
    return void chip(pen, String(stockCount), xy(spot.x, spot.y + 22), { size: 13 });
  disc(pen, spot, 20, { fill: TONES.paper, stroke: TONES.gold, width: 3 });
  drawPip(pen, suitOf(trump), spot, 12);
}

/** The cap drops onto the fool's head, or onto her plate. */
export function drawFoolsCap(stage: DurakStage, pen: Pen, table: CardTable): void {
  const { step, counts, party } = stage.state;
  const fool = placesIn(step, counts)?.indexOf(2) ?? -1;
  if (fool < 0) return;
  const { places, scale } = table.layout();
  const { edge, plate } = at(places, fool);
  const head =
    fool === party.near ? xy(plate.x + 50, plate.y + 12) : xy(edge.x, edge.y - 50 * scale);
  const drop = stage.tweens.value('cap', 0, { from: 220, durationMs: 700, easing: easeOut });
  placed(pen, { x: head.x, y: head.y - drop, angle: 0.1, scale }, () => drawPieces(pen, FOOLS_CAP));
}
