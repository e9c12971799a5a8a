import { createRng, range } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  downward,
  glow,
  headline,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  star,
} from '@playloft/engine/stage';
import {
  drawMallet,
  drawPolarNight,
  drawPuck,
  drawSnowflake,
  PALETTE,
  TEAM_COLORS,
} from './view/art';
import { drawPaco } from './view/paco';

/** Paco's shot, around his head. */
function drawShot(pen: Pen): void {
  const rng = createRng(6);
  const flat = (x: number, y: number, scale: number, paint: () => void): void =>
    placed(pen, { x, y, scale: { x: scale, y: scale * 0.6 } }, paint);
  oval(pen, { x: 10, y: 64 }, 78, 20, { stroke: '#1f8fe070', width: 2.4 });
  shadow(pen, { x: -2, y: 63 }, 34, 7, 0.3);
  placed(pen, { angle: 0.1 }, () => drawPaco(pen));
  flat(41, 59, 1, () => drawMallet(pen, TEAM_COLORS[0]));
  box(pen, rect(35, 43, 12, 17), 6, { fill: '#ff7a85', stroke: '#a01f38', width: 1 });
  shape(pen, 'M50 62L78 56 74 78z', '#ffd23fb0');
  flat(76, 67, 1.5, () => drawPuck(pen));
  for (const chip of range(14)) {
    const spot = { x: rng.range(52, 92), y: rng.range(34, 58) };
    star(pen, spot, rng.range(1.2, 3.6), chip % 3 ? '#ffffff' : PALETTE.gold, {
      points: 4,
      waist: 0.3,
    });
  }
}

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const rink = rect(0, 450, size.width, 150);
  drawPolarNight(pen, { width: size.width, height: 550 });
  glow(pen, { x: wide ? 280 : 200, y: 340 }, 480, '#6ff3ff', 1);
  box(pen, rink, 0, downward(pen, rink, ['#f2fcff', '#6fd9f7']));
  box(pen, rect(-10, 432, size.width + 20, 22), 0, {
    fill: PALETTE.rail,
    stroke: '#ffffff',
    width: 4,
  });
  placed(pen, { x: size.width - 60, y: wide ? 70 : 290, angle: 0.3, scale: 1.5 }, () =>
    drawSnowflake(pen, '#ffffffa0'),
  );
  placed(pen, wide ? { x: 250, y: 185, scale: 5.3 } : { x: 185, y: 268, scale: 4.2 }, () =>
    drawShot(pen),
  );
  const title = wide ? { x: size.width * 0.7, y: 150, size: 120 } : { x: 392, y: 62, size: 84 };
  const lettering = { edge: PALETTE.night, angle: 0.05 };
  headline(pen, 'PUCKISH', title, { ...lettering, size: title.size, color: '#8fe9ff' });
  const below = { x: title.x + (wide ? 0 : 28), y: title.y + title.size * 1.12 };
  headline(pen, 'PACO', below, { ...lettering, size: title.size * 1.4, color: PALETTE.gold });
};
