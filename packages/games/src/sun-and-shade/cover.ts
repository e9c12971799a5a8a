import {
  box,
  type Cover,
  divide,
  drawPoster,
  placed,
  polygon,
  rect,
  xy,
} from '@playloft/engine/stage';
import { drawShade, drawSunny } from './view/friends';

export const cover: Cover = (pen, size) => {
  const middle = size.width > size.height ? size.width * 0.72 : size.width / 2;
  for (const [index, tile] of divide(rect(0, 0, 1300, 600), 13, 6, 0).entries())
    box(pen, tile, 0, { fill: index % 2 ? '#ffd98a' : '#ffe6ad', stroke: '#e8bd6a', width: 2 });
  polygon(
    pen,
    [xy(middle + 70, 0), xy(size.width, 0), xy(size.width, 600), xy(middle - 50, 600)],
    '#33227fc8',
  );
  drawPoster(pen, size, {
    title: [
      ['SUNNY', '#ffd92e'],
      ['AND SHADE', '#d9ccff'],
    ],
    edge: '#2a1a66',
    halo: '#fff6c8',
    subject() {
      placed(pen, { x: -135, y: 45, scale: 4.4, angle: -0.12 }, () => drawSunny(pen, 0));
      placed(pen, { x: 140, y: 60, scale: 4.1, angle: 0.12 }, () => drawShade(pen, 0));
    },
  });
};
