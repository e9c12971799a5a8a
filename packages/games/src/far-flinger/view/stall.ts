/** The cat's stall, between two flights. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  disc,
  divide,
  downward,
  drawButtons,
  inset,
  type Pen,
  placed,
  type Rect,
  rectAround,
  type StageSize,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawTally } from '../../kits/arcade/view/tally';
import { drawCoin, INK, outlined } from '../../kits/arcade/view/toon';
import { drawPortrait } from '../../kits/rivals/view/portrait';
import { canAfford, priceOf, TOP_LEVEL } from '../gear';
import { t } from '../messages';
import { GEAR, type Gear, metresOf, type State } from '../state';
import type { FarmStage } from './scene';
import { drawGear } from './things';

const WARES: Record<Gear, readonly [name: string, use: string]> = {
  spoon: [t('Spoon'), t('A harder fling')],
  wings: [t('Wings'), t('A longer glide')],
  wellies: [t('Wellies'), t('A better bounce')],
  fizz: [t('Fizz'), t('One more boost')],
  bell: [t('Bell'), t('Draws stars in')],
};
const HEADER = 104;

function boardOf(size: StageSize): Rect {
  return rectAround(centreOf(wholeOf(size)), size.portrait ? 336 : 620, size.portrait ? 490 : 330);
}

/** One for each kind of gear, and then the way out. */
export function buttonsOf(stage: FarmStage): Button[] {
  const { state, size } = stage;
  const board = inset(boardOf(size), 12);
  const shelf = { ...board, y: board.y + HEADER, height: board.height - HEADER };
  const areas = size.portrait ? divide(shelf, 1, 6, 6) : divide(shelf, 2, 3, 8);
  const wares = GEAR.map((item, index): Button => {
    const [area, price] = [at(areas, index), priceOf(state, item)];
    const [name] = WARES[item];
    return {
      id: item,
      label: price ? t('{name}, {price} coins', { name, price }) : t('{name}, sold out', { name }),
      words: '',
      area,
      color: canAfford(state, item) ? '#fff3d6' : '#cdbba2',
      choose: () =>
        stage.attempt({ buy: item }, centreOf(area), price ? t('Not enough coins') : t('Sold out')),
    };
  });
  return [
    ...wares,
    {
      id: 'onward',
      label: t('Next day'),
      area: at(areas, 5),
      color: '#35b56a',
      textSize: 22,
      choose: () => void stage.play({ press: 'onward' }),
    },
  ];
}

function drawWare(pen: Pen, state: State, item: Gear, area: Rect): void {
  const [name, use] = WARES[item];
  const price = priceOf(state, item);
  const [middle, right] = [centreOf(area).y - 2, area.x + area.width];
  placed(pen, xy(area.x + 28, middle), () => drawGear(pen, item));
  text(pen, name, xy(area.x + 60, middle - 9), {
    size: 18,
    weight: 700,
    color: INK,
    align: 'left',
    maxWidth: 76,
  });
  text(pen, use, xy(area.x + 60, middle + 11), {
    size: 13,
    color: '#5a4a60',
    align: 'left',
    maxWidth: 140,
  });
  for (const level of range(TOP_LEVEL))
    disc(
      pen,
      xy(area.x + 146 + 13 * level, middle - 9),
      5,
      level < state.gear[item] ? outlined('#35b56a', 1) : '#5a4a6040',
    );
  if (!price) return;
  placed(pen, { x: right - 62, y: middle, scale: 0.75 }, () => drawCoin(pen));
  text(pen, String(price), xy(right - 47, middle), {
    size: 18,
    weight: 700,
    color: INK,
    align: 'left',
  });
}

export function drawStall(stage: FarmStage, pen: Pen): void {
  const { state, size, tweens } = stage;
  const board = boardOf(size);
  const buttons = buttonsOf(stage);
  placed(pen, { y: tweens.value('stall', 0, { from: size.height, durationMs: 420 }) }, () => {
    box(pen, board, 16, {
      fill: downward(pen, board, ['#9a5f34', '#6e3f24']),
      stroke: '#40220f',
      width: 3,
    });
    for (const [index, stripe] of divide(
      { ...inset(board, -6), height: 32 },
      size.portrait ? 9 : 15,
    ).entries()) {
      box(pen, stripe, [4, 4, 18, 18], index % 2 ? '#fff3d6' : '#3f8fe8');
    }
    placed(pen, { x: board.x + 50, y: board.y + 76, scale: 1.3 }, () =>
      drawPortrait(pen, 'cat', 'happy'),
    );
    const words = { align: 'left', maxWidth: board.width - 200 } as const;
    text(
      pen,
      t('{metres} m', { metres: metresOf(state.flight.x) }),
      xy(board.x + 96, board.y + 58),
      { ...words, size: 30, weight: 700 },
    );
    text(pen, t('{coins} coins earned', { coins: state.takings }), xy(board.x + 96, board.y + 88), {
      ...words,
      size: 16,
      color: '#ffe14d',
    });
    drawTally(pen, xy(board.x + board.width - 54, board.y + 72), String(state.coins), () =>
      drawCoin(pen),
    );
    drawButtons(pen, buttons);
    for (const [index, item] of GEAR.entries()) drawWare(pen, state, item, at(buttons, index).area);
  });
}
