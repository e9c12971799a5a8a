import { at, range, type Vec } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed, rect, scatter, xy } from '@playloft/engine/stage';
import { drawButton, drawMoth, drawPatch, PATCH } from './view/notions';
import { drawWormAlong, stripesOf } from './view/wool';

const CLOTH = ['#16a3a8', '#1cb5a8', '#1b93b5', '#2aa9c0'];

const wiggle = (stitch: number): Vec =>
  xy(60 - stitch * 30, 20 + 95 * Math.sin(stitch * 0.42 - 0.5));

export const cover: Cover = (pen, size) => {
  for (const patch of range(28)) {
    const [column, row] = [patch % 7, Math.floor(patch / 7)];
    const print = (column + 2 * row) % 4;
    placed(pen, xy(column * PATCH, row * PATCH), () => drawPatch(pen, at(CLOTH, print), print));
  }
  scatter(rect(0, 0, size.width, size.height), 16).forEach((spot, tint) =>
    placed(pen, { ...spot, scale: 2.2 }, () => drawButton(pen, tint)),
  );
  drawPoster(pen, size, {
    title: [
      ['WOOLLY', '#ffffff'],
      ['WORMS', '#ffd23f'],
    ],
    edge: '#4a1445',
    halo: '#d9fff5',
    subject() {
      drawWormAlong(
        pen,
        range(14).map((stitch) => xy(170 + stitch * 22, 150 + 30 * Math.sin(stitch * 0.7))),
        stripesOf(1, 'candy'),
        2.1,
      );
      drawWormAlong(pen, range(12).map(wiggle), stripesOf(0, 'candy'), 4.2);
      placed(pen, { x: 225, y: -100, scale: 2.2, angle: 0.4 }, () => drawMoth(pen));
    },
  });
};
