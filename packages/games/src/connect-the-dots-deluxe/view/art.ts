/** Yarn and buttons on a quilt. A button is drawn round the origin, 40 units wide. */
import { at, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  fade,
  type Grid,
  inset,
  lighten,
  line,
  linear,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  shifted,
  type Size,
  sphere,
  text,
  wholeOf,
} from '@playloft/engine/stage';

export const PALETTE = {
  linen: '#fbeed7',
  check: '#f08a6c',
  quilt: '#34306b',
  binding: '#e85d75',
  stitch: '#fff3dc',
};
export const YARNS = [
  '#ff4d5e',
  '#ffd22e',
  '#37d67a',
  '#38a8ff',
  '#ff8f2b',
  '#c07bff',
  '#ff9bd2',
  '#3fe6de',
  '#f4eee2',
  '#a8d934',
  '#b9783f',
  '#6c7cff',
];

/** Twins share a letter as well as a colour. */
export function letterOf(pair: number): string {
  return String.fromCharCode(65 + pair);
}

export function drawCloth(pen: Pen, size: Size): void {
  const { width, height } = size;
  box(pen, inset(wholeOf(size), -10), 0, PALETTE.linen);
  for (let x = -10; x < width + 10; x += 56)
    box(pen, rect(x, -10, 28, height + 20), 0, fade(PALETTE.check, 0.2));
  for (let y = -10; y < height + 10; y += 56)
    box(pen, rect(-10, y, width + 20, 28), 0, fade(PALETTE.check, 0.2));
}

export function drawQuilt(pen: Pen, grid: Grid, side: number): void {
  const { quilt, binding, stitch } = PALETTE;
  const edge = inset(grid.area, -11);
  box(pen, shifted(edge, 2, 7), 18, fade('#5a2a1a', 0.3));
  box(pen, edge, 18, { fill: binding, stroke: darken(binding, 0.25), width: 1.5 });
  box(pen, inset(edge, 5), 14, { stroke: stitch, width: 1.5, dash: [5, 5] });
  box(pen, inset(grid.area, -1), 9, darken(quilt, 0.4));
  for (const cell of range(side * side)) {
    const patch = inset(grid.cell(cell), 0.8);
    const color = lighten(quilt, (cell + Math.floor(cell / side) * (side + 1)) % 2 ? 0.05 : 0);
    box(
      pen,
      patch,
      grid.cellSize * 0.16,
      linear(pen, patch, vec.add(patch, { x: patch.width, y: patch.height }), [
        lighten(color, 0.07),
        darken(color, 0.1),
      ]),
    );
    box(pen, inset(patch, grid.cellSize * 0.08), grid.cellSize * 0.1, {
      stroke: fade(stitch, 0.1),
      width: 1,
      dash: [3, 3],
    });
  }
}

export function drawYarn(pen: Pen, points: readonly Vec[], width: number, pair: number): void {
  const color = at(YARNS, pair);
  placed(pen, { x: width * 0.1, y: width * 0.2 }, () =>
    line(pen, points, fade('#0a0618', 0.35), width),
  );
  line(pen, points, darken(color, 0.25), width);
  line(pen, points, color, width * 0.8);
  pen.beginPath();
  points.slice(1).forEach((to, index) => {
    const from = at(points, index);
    const twists = Math.round(vec.distance(from, to) / (width * 0.55));
    const slant = vec.rotate(vec.scale(vec.normalize(vec.subtract(to, from)), width * 0.4), 1);
    for (const twist of range(twists)) {
      const { x, y } = vec.mix(from, to, (twist + 0.5) / twists);
      pen.moveTo(x - slant.x, y - slant.y);
      pen.lineTo(x + slant.x, y + slant.y);
    }
  });
  pen.strokeStyle = lighten(color, 0.42);
  pen.lineWidth = width * 0.14;
  pen.stroke();
}

export function drawButton(pen: Pen, pair: number): void {
  const color = at(YARNS, pair);
  const lit = (from: string, to: string): CanvasGradient =>
    linear(pen, { x: -12, y: -14 }, { x: 12, y: 14 }, [from, to]);
  shadow(pen, { x: 1.5, y: 3.5 }, 23, 23, 0.5);
  disc(pen, ORIGIN, 19, {
    fill: lit(lighten(color, 0.45), darken(color, 0.1)),
    stroke: darken(color, 0.45),
    width: 1.4,
  });
  disc(pen, ORIGIN, 14, lit(darken(color, 0.3), lighten(color, 0.3)));
  disc(pen, ORIGIN, 12.5, color);
  text(pen, letterOf(pair), ORIGIN, { size: 17, weight: 700, color: darken(color, 0.72) });
}

export function drawPincushion(pen: Pen): void {
  shadow(pen, { x: 1.5, y: 4 }, 21, 21, 0.5);
  sphere(pen, ORIGIN, 16, '#8a7fae');
  for (const seam of range(6))
    placed(pen, { angle: (seam * TAU) / 6 }, () =>
      shape(pen, 'M0 0Q8-3 15 0', { stroke: '#4b416e', width: 1 }),
    );
  for (const angle of [-2.2, -1.2, 0.1]) {
    line(pen, [vec.fromAngle(angle, 5), vec.fromAngle(angle, 18)], '#e8ecf7', 1.3);
    disc(pen, vec.fromAngle(angle, 18), 2.6, '#ffffff');
  }
}

export function drawSeam(pen: Pen, one: Vec, other: Vec): void {
  const middle = vec.mix(one, other, 0.5);
  const half = vec.rotate(vec.subtract(one, middle), TAU / 4);
  const ends = [vec.add(middle, half), vec.subtract(middle, half)];
  line(pen, ends, PALETTE.binding, 6);
  line(pen, ends, PALETTE.stitch, 1.5, [3, 4]);
}

/** Round the origin, for a cell 40 units wide. */
export function drawBead(pen: Pen, pair: number): void {
  const color = at(YARNS, pair);
  shape(pen, 'M0-13L13 0L0 13L-13 0z', { fill: darken(color, 0.6), stroke: color, width: 2.5 });
  text(pen, letterOf(pair), ORIGIN, { size: 12, weight: 700 });
}
