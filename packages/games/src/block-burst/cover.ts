import { at, createRng, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  glow,
  headline,
  ORIGIN,
  type Pen,
  placed,
  rays,
  rectAround,
  star,
} from '@playloft/engine/stage';
import { drawBlock, drawSky, JEWELS } from './view/art';
import type { Kind } from './board';

/** Flying out of the burst: heading in turns, distance, size, spin, colour and kind. */
const FLYING: [number, number, number, number, number, Kind][] = [
  [0.52, 215, 2.7, -0.5, 4, 'plain'],
  [0.98, 215, 2.8, 0.4, 3, 'plain'],
  [0.4, 190, 3.1, 0.35, 1, 'bomb'],
  [0.1, 195, 3.1, -0.3, 5, 'plain'],
  [0.25, 160, 2.3, 0.6, 2, 'plain'],
  [0.59, 290, 1.5, 0.7, 2, 'plain'],
  [0.91, 300, 1.6, -0.6, 1, 'plain'],
];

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
  rays(pen, centre, 620, '#ff8ad8');
  glow(pen, centre, 330, '#fff1a8', 1);
  placed(pen, { ...centre, scale: wide ? 1.05 : 0.95 }, () => {
    drawDebris(pen, wide ? 1.3 : 1);
    for (const [turns, distance, scale, angle, color, kind] of FLYING) {
      const spot = vec.fromAngle(turns * TAU, distance);
      placed(pen, { ...spot, scale, angle }, () => drawBlock(pen, { color, kind }));
    }
    placed(pen, { scale: 5.2, angle: -0.2 }, () => drawBlock(pen, { color: 0, kind: 'gem' }));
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
