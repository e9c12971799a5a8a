/** The last court: a full house under banners and roving spotlights. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  downward,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawSupporters, type Easel, ROW_HEIGHT } from '../../kits/sports/view/crowd';
import { drawWash, footing, footOf } from '../../kits/sports/view/horizons';
import { PALETTE } from './layout';

const HAZE = '#241a5c';
const COLORS = ['#ff4d5e', '#ffd23f', '#4cc9f0', '#ffffff'];
const BARRIER = 22;
const ROWS = 9;
/** The supporters are nearer here than at a football ground. */
const NEARNESS = 1.35;

export function drawRafters(pen: Pen, area: Rect): void {
  const bottom = footOf(area) - BARRIER - ROWS * ROW_HEIGHT * NEARNESS;
  drawWash(pen, area, ['#0d0830', '#35248a', HAZE]);
  for (const bay of range(Math.ceil(area.width / 70) + 1)) {
    placed(pen, { x: bay * 70 + 5, y: bottom * 0.36 }, () => {
      shape(pen, 'M-35 0H35M-35-16H35M-35 0L-17-16 0 0 17-16 35 0', {
        stroke: '#4a3ca0',
        width: 2,
      });
      shape(pen, 'M-15 2H15V56L0 46-15 56z', at(['#b8324f', '#2f55c0'], bay % 2));
      star(pen, xy(0, 22), 9, PALETTE.gold);
    });
  }
  box(pen, rect(area.x, bottom - 9, area.width, 5), 0, '#4cc9f0');
}

export function drawHouse(easel: Easel, pen: Pen, area: Rect, roar: number): void {
  const barrier = footing(area, BARRIER);
  const stand = rect(0, -ROWS * ROW_HEIGHT, area.width / NEARNESS, ROWS * ROW_HEIGHT);
  placed(pen, { x: area.x, y: barrier.y, scale: NEARNESS }, () =>
    drawSupporters(easel, pen, stand, { shirts: COLORS, haze: HAZE, roar }),
  );
  drawWash(pen, barrier, ['#3a2fb8', '#1d1670']);
  for (const lamp of range(Math.ceil(area.width / 44) + 1))
    star(pen, xy(lamp * 44 - ((easel.timeMs / 30) % 44), barrier.y + BARRIER / 2), 6, PALETTE.gold);
  for (const side of [-1, 1]) {
    const angle = side * (0.35 + 0.25 * Math.sin(easel.timeMs / 1100 + side));
    placed(pen, { x: area.x + area.width * (0.5 + 0.42 * side), y: area.y, angle }, () =>
      shape(
        pen,
        'M-6 0L-60 420H60L6 0z',
        downward(pen, rect(0, 0, 0, 420), ['#ffffff48', '#ffffff00']),
      ),
    );
  }
}
