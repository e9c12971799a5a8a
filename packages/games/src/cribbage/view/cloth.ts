/** Where the board, the pack, the row of played cards and the crib lie. */
import { at, type Vec } from '@playloft/engine/rules';
import { disc, inset, type Pen, rect, text, xy } from '@playloft/engine/stage';
import { pileOf } from '../../kits/cardroom/view/fittings';
import type { CardTable } from '../../kits/cardroom/view/parts';
import { TONES } from '../../kits/cardroom/view/sitters';
import { cardArea, type LaidCard } from '../../kits/cards/view/cards';
import { CARD_RATIO } from '../../kits/cards/view/faces';
import { drawSlot } from '../../kits/cards/view/felt';
import { countOf } from '../counting';
import { t } from '../messages';
import { type Board, drawPegs, paintBoard } from './board';
import type { CribStage } from './sheets';

interface Spread {
  board: Board;
  pack: Vec;
  crib: Vec;
  middle: Vec;
  scale: number;
  /** Of a card on the table. */
  width: number;
}

export function spreadOf({ size, state }: CribStage, table: CardTable): Spread {
  const { cloth, cardWidth } = table.layout();
  const { target } = state.house;
  const streets = size.portrait && target > 61 ? 3 : 2;
  const x = cloth.x + cloth.width / 2;
  const length = Math.min(cloth.width - 8, 440);
  const area = rect(x - length / 2, cloth.y - (size.portrait ? 6 : 0), length, 8 + 20 * streets);
  const top = area.y + area.height + 8;
  const room = cloth.y + cloth.height - top - (size.portrait ? 20 : 0);
  const width = Math.min(cardWidth, room / CARD_RATIO);
  const y = top + room / 2;
  const reach = size.portrait ? cloth.width / 2 - width / 2 - 6 : 165;
  return {
    board: { area, target, streets },
    pack: xy(x - reach, y),
    crib: xy(x + reach, y),
    middle: xy(x, y),
    width,
    scale: width / cardWidth,
  };
}

export function clothCards(stage: CribStage, table: CardTable): LaidCard[] {
  const { starter, row, played, gave, cribCount, party } = stage.state;
  const { pack, crib, middle, scale, width } = spreadOf(stage, table);
  const step = Math.min(
    width * 0.5,
    (crib.x - pack.x - 2 * width - 16) / Math.max(1, row.length - 1),
  );
  const from = table.placeOf(1 - party.near).edge;
  return [
    ...pileOf(0, 20, pack, scale),
    ...(starter === null
      ? []
      : [{ card: starter, at: xy(pack.x - 3, pack.y - 5), faceUp: true, scale }]),
    ...gave.map((card) => ({ card, at: crib, from: crib, faceUp: false, scale, angle: 0.06 })),
    ...(cribCount > gave.length
      ? pileOf(1, 2, crib, scale).map((back) => ({ ...back, from }))
      : []),
    ...row.map((card, index) => ({
      card,
      from,
      scale,
      faceUp: true,
      at: xy(
        middle.x + (index - (row.length - 1) / 2) * step,
        middle.y + (at(played, 1 - party.near).includes(card) ? -4 : 4),
      ),
    })),
  ];
}

export function paintCloth(stage: CribStage, pen: Pen, table: CardTable): void {
  const { dealer, party, house } = stage.state;
  const { board, pack, crib, width } = spreadOf(stage, table);
  stage.cached(pen, 'board', inset(board.area, -8), (sprite) => paintBoard(sprite, board));
  drawPegs(stage, pen, board);
  drawSlot(pen, cardArea(crib, width));
  const owner =
    dealer === party.you ? t('Your crib') : t('{name}’s crib', { name: table.nameOf(dealer) });
  const style = { size: 12, color: TONES.gold, maxWidth: 78 };
  const beside = (spot: Vec, side: number): Vec =>
    stage.size.portrait
      ? xy(spot.x, spot.y + (width * CARD_RATIO) / 2 + 11)
      : xy(spot.x + side * (width / 2 + 44), spot.y);
  text(pen, owner, beside(crib, 1), style);
  text(pen, house.lowball ? t('Lowball') : t('Starter'), beside(pack, -1), style);
}

export function drawCount(stage: CribStage, pen: Pen, table: CardTable): void {
  const { row } = stage.state;
  if (row.length === 0) return;
  const { middle, width } = spreadOf(stage, table);
  const spot = stage.size.portrait
    ? xy(middle.x, middle.y + width * 0.7 + 4)
    : xy(middle.x + 104, middle.y + 16);
  disc(pen, spot, 16, { fill: TONES.ink, stroke: TONES.gold, width: 2 });
  text(pen, String(countOf(row)), spot, { size: 18, weight: 700, color: TONES.gold });
}
