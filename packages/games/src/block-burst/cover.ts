import { at, createRng, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  glow,
  headline,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  star,
} from '@playloft/engine/stage';
import { drawBlock, drawSky, JEWELS } from './view/art';

/** A digit is a block's colour. The loose piece is about to fill the gap. */
const STACK = ['4....33', '44.2.31', '5522.11'];
const BLOCK = 76;

function drawStack(pen: Pen): void {
  const put = (color: number, x: number, y: number): void =>
    placed(pen, { x: BLOCK * x, y: BLOCK * y, scale: 1.9 }, () =>
      drawBlock(pen, { color, kind: 'plain' }),
    );
  STACK.forEach((row, line) =>
    row.split('').forEach((mark, column) => mark !== '.' && put(Number(mark), column - 3, line)),
  );
  placed(pen, { x: 40, y: -50, angle: -0.2 }, () => {
    for (const [x, y] of [
      [-1, -0.6],
      [0, -0.6],
      [1, -0.6],
      [0, 0.4],
    ] as const)
      put(0, x, y);
  });
}

function drawDebris(pen: Pen, stretch: number): void {
  const rng = createRng(4);
  for (const index of range(60)) {
    const { x, y } = vec.fromAngle(rng.range(0, TAU), rng.range(120, 350));
    placed(pen, { x: x * stretch, y, angle: rng.range(0, TAU), scale: rng.range(0.6, 1.5) }, () => {
      if (index % 3 === 0) star(pen, ORIGIN, 15, '#ffffff', { points: 4, waist: 0.25 });
      else box(pen, rectAround(ORIGIN, 18, 12), 3, at(JEWELS, index % JEWELS.length));
    });
  }
}

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const centre: Vec = { x: size.width * (wide ? 0.73 : 0.5), y: wide ? 280 : 395 };
  drawSky(pen, size, 0);
  glow(pen, centre, 480, '#38d8ff', 0.9);
  placed(pen, { ...centre, scale: wide ? 1.05 : 0.95 }, () => {
    drawDebris(pen, wide ? 1.3 : 1);
    drawStack(pen);
  });

  const title = wide ? { x: size.width * 0.24, y: 215, size: 152 } : { x: 300, y: 82, size: 124 };
  const lettering = { size: title.size, edge: '#24105e', angle: -0.06 };
  headline(pen, 'BLOCK', title, { ...lettering, color: '#5fd4ff' });
  headline(
    pen,
    'BURST',
    { x: title.x + 6, y: title.y + title.size * 0.92 },
    { ...lettering, color: '#ffc82e' },
  );
};
