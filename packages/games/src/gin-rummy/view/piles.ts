/** The stock and the discards, in the middle of the table. */
import { at, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  inset,
  type Pen,
  pulse,
  type Rect,
  type Target,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawNotes, pileOf } from '../../kits/cardroom/view/fittings';
import type { CardTable } from '../../kits/cardroom/view/parts';
import { TONES } from '../../kits/cardroom/view/sitters';
import { nameOf } from '../../kits/cards/deck';
import { cardArea, type LaidCard } from '../../kits/cards/view/cards';
import { drawHalo, drawSlot } from '../../kits/cards/view/felt';
import { DEAD_STOCK } from '../match';
import { t } from '../messages';
import type { GinStage } from './sheets';

const SCALE = 1.12;

export function spotOf(table: CardTable, pile: 'stock' | 'pile'): Vec {
  const { cloth, cardWidth } = table.layout();
  return xy(
    centreOf(cloth).x + (pile === 'stock' ? -0.68 : 0.68) * cardWidth,
    centreOf(cloth).y - 6,
  );
}

const areaOf = (table: CardTable, pile: 'stock' | 'pile'): Rect =>
  cardArea(spotOf(table, pile), SCALE * table.layout().cardWidth);

export function piledCards({ state }: GinStage, table: CardTable): LaidCard[] {
  const from = table.placeOf(1 - state.party.near).edge;
  const discards = state.pile.map((card) => ({
    card,
    from,
    faceUp: true,
    at: spotOf(table, 'pile'),
    scale: SCALE,
    angle: (((card * 37) % 11) - 5) / 70,
  }));
  return [...pileOf(0, state.stockCount, spotOf(table, 'stock'), SCALE), ...discards];
}

export function pileTargets(stage: GinStage, table: CardTable): Target[] {
  const { pile, step } = stage.state;
  const upcard = pile.at(-1);
  const refusals = {
    offer: t('Take the upcard, or pass'),
    blind: t('Both passed: draw from the stock'),
    discarding: t('Discard a card first'),
  };
  const whyNot = table.isMyTurn()
    ? Object.entries(refusals).find(([name]) => name === step)?.[1]
    : t('Wait for your turn');
  const labels = [
    t('Draw from the stock'),
    upcard === undefined ? t('Empty pile') : t('Take the {card}', { card: nameOf(upcard) }),
  ];
  return (['stock', 'pile'] as const).map((draw, index) => ({
    id: draw,
    label: at(labels, index),
    area: areaOf(table, draw),
    first: step !== 'discarding',
    choose: () => stage.attempt({ draw }, spotOf(table, draw), whyNot),
  }));
}

export function paintPiles(stage: GinStage, pen: Pen, table: CardTable): void {
  const { step, stockCount, limit, house } = stage.state;
  const { cloth } = table.layout();
  const stock = areaOf(table, 'stock');
  const glow = stage.calm ? 1 : 0.5 + 0.5 * pulse(stage.timeMs, 1200);
  drawSlot(pen, areaOf(table, 'pile'));
  if (table.isMyTurn() && (step === 'drawing' || step === 'blind'))
    drawHalo(pen, inset(stock, -6), glow);
  if (table.isMyTurn() && (step === 'drawing' || step === 'offer'))
    drawHalo(pen, inset(areaOf(table, 'pile'), -6), glow);
  const left = t('{count} left', { count: stockCount - DEAD_STOCK });
  text(pen, left, xy(centreOf(stock).x, stock.y + stock.height + 16), {
    size: 12,
    color: TONES.paper,
  });
  const reach = Math.min(cloth.width / 2 - 44, 170);
  const { x, y } = centreOf(cloth);
  drawNotes(
    pen,
    xy(x - reach, y - 8),
    limit > 0 ? [t('Knock at {limit}', { limit }), t('or less')] : [t('Gin only')],
  );
  drawNotes(pen, xy(x + reach, y - 8), [
    t('Game to {target}', { target: house.target }),
    house.bigGin && t('Big gin 31'),
  ]);
}
