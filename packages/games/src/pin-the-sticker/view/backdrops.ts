/** Paints the place behind the stickers. */
import { createRng, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  shape,
  star,
} from '@playloft/engine/stage';
import { drawPlain, STICKER_UNITS } from '../../kits/stickers/view/art';
import type { SceneName } from '../scenes';
import { pointIn, stickerSizeIn } from './layout';
import { type Backdrop, BACKDROPS } from './places';

const CLOUD = 'M-9 3C-14 3-13-3-8-2-7-8 1-8 3-3 9-6 13 3 7 3z';
const CONFETTI = ['#ff9db0', '#8fd8f7', '#ffd84d', '#b99cf7'];

function drawSpecks(pen: Pen, area: Rect, specks: Backdrop['specks']): void {
  const rng = createRng(12);
  const spotBetween = (top: number, foot: number): Vec =>
    pointIn(area, { x: rng.range(0, 100), y: rng.range(top, foot) });
  const painters: Record<
    Backdrop['specks'],
    [count: number, top: number, foot: number, paint: () => void]
  > = {
    clouds: [5, 12, 38, () => placed(pen, { scale: 2 }, () => shape(pen, CLOUD, '#ffffffa0'))],
    bubbles: [
      26,
      28,
      85,
      () => disc(pen, ORIGIN, 3.5, { fill: '#ffffff30', stroke: '#ffffffa0', width: 1 }),
    ],
    snow: [70, 0, 75, () => disc(pen, ORIGIN, 1.8, '#ffffffd0')],
    stars: [60, 0, 70, () => star(pen, ORIGIN, 3.2, '#fff6d9', { points: 4, waist: 0.35 })],
    confetti: [50, 12, 64, () => star(pen, ORIGIN, 3.4, lighten(rng.pick(CONFETTI), 0.2))],
  };
  const [count, top, foot, paint] = painters[specks];
  for (let made = 0; made < count; made += 1)
    placed(pen, { ...spotBetween(top, foot), scale: rng.range(0.6, 1.4) }, paint);
}

export function drawScenery(pen: Pen, area: Rect, scene: SceneName): void {
  const { sky, specks, layers, props } = BACKDROPS[scene];
  box(pen, area, 0, downward(pen, { ...area, height: area.height * 0.7 }, sky));
  placed(
    pen,
    { x: area.x, y: area.y, scale: { x: area.width / 100, y: area.height / 100 } },
    () => {
      for (const [color, path, width] of layers)
        shape(pen, path, width ? { stroke: color, width } : color);
    },
  );
  drawSpecks(pen, area, specks);
  const scale = (0.42 * stickerSizeIn(area)) / STICKER_UNITS;
  for (const [sticker, x, y] of props)
    placed(pen, { ...pointIn(area, { x, y }), scale }, () => drawPlain(pen, sticker));
}
