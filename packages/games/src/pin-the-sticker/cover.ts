import { type Cover, headline, placed, wholeOf } from '@playloft/engine/stage';
import type { Sticker } from '../kits/stickers/names';
import { drawShadow, drawSticker } from '../kits/stickers/view/art';
import { drawScenery } from './view/backdrops';

type Pose = [sticker: Sticker, x: number, y: number, scale: number, angle: number];

const SQUARE: Pose[] = [
  ['rainbow', 78, 262, 1.3, -0.25],
  ['whale', 100, 505, 1.7, -0.1],
  ['lion', 520, 265, 1.35, 0.3],
  ['butterfly', 300, 365, 3.2, -0.25],
];
const WIDE: Pose[] = [
  ['rainbow', 110, 470, 1.8, -0.2],
  ['whale', 340, 495, 1.9, 0.05],
  ['rocket', 560, 470, 1.7, 0.4],
  ['lion', 1075, 135, 1.7, 0.3],
  ['butterfly', 790, 255, 4, -0.25],
];

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  drawScenery(pen, wholeOf(size), 'party');
  const shadow = wide ? { x: 1005, y: 430, scale: 3.3 } : { x: 455, y: 475, scale: 2.6 };
  placed(pen, shadow, () => drawShadow(pen, 'butterfly'));
  for (const [sticker, x, y, scale, angle] of wide ? WIDE : SQUARE) {
    placed(pen, { x, y, scale, angle }, () => drawSticker(pen, sticker));
  }
  const title = wide ? { x: 310, y: 150 } : { x: 300, y: 62 };
  const lettering = { edge: '#5b3a8c', angle: -0.04 };
  headline(pen, 'PIN THE', title, { ...lettering, size: 72, color: '#8fe3ff' });
  headline(
    pen,
    'STICKER',
    { x: title.x, y: title.y + 90 },
    { ...lettering, size: 122, color: '#ff8fbf' },
  );
};
