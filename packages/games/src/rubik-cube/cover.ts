import { type Cover, fade, headline, placed, shadow, shape, star } from '@playloft/engine/stage';
import { solvedColors, turned } from './cube';
import { drawCube, drawSky } from './view/art';
import { AT_REST, spun } from './view/space';

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const centre = { x: size.width * (wide ? 0.72 : 0.5), y: wide ? 295 : 385 };
  const turns = [
    { axis: 0, layer: 2, quarters: 1 },
    { axis: 2, layer: 0, quarters: 1 },
    { axis: 1, layer: 0, quarters: 3 },
  ];
  const colors = turns.reduce((before, turn) => turned(3, before, turn), solvedColors(3));
  placed(pen, { scale: 1.6 }, () =>
    drawSky(pen, { width: size.width / 1.6, height: size.height / 1.6 }),
  );
  shadow(pen, { x: centre.x + 10, y: 575 }, 190, 24, 0.3);
  placed(pen, { ...centre, scale: wide ? 1.25 : 1 }, () => {
    shape(pen, 'M-235-40q-25-50 20-85M-262-20q-20-30-10-62M235-70q25 50-20 85M262-90q20 30 10 62', {
      stroke: fade('#ffffff', 0.9),
      width: 9,
    });
    const eye = {
      size: 3,
      orientation: spun(AT_REST, [0, 0, 1], -0.14),
      centre: { x: 0, y: 0 },
      zoom: 41,
    };
    drawCube(pen, eye, colors, { axis: 1, layer: 2, angle: 0.42 });
    star(pen, { x: -150, y: -135 }, 38, '#ffffff', { points: 4, waist: 0.2 });
  });
  const lettering = { edge: '#2a1466', angle: -0.03 };
  if (!wide)
    return headline(
      pen,
      'RUBIK CUBE',
      { x: 300, y: 88 },
      { ...lettering, size: 98, color: '#ffe24d' },
    );
  headline(
    pen,
    'RUBIK',
    { x: size.width * 0.24, y: 200 },
    { ...lettering, size: 160, color: '#ffe24d' },
  );
  headline(
    pen,
    'CUBE',
    { x: size.width * 0.24, y: 350 },
    { ...lettering, size: 160, color: '#6ff0c0' },
  );
};
