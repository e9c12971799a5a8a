/** A linen sampler on a patchwork quilt, among sewing things. */
import { at, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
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
  radial,
  type Rect,
  rect,
  shadow,
  shape,
  shifted,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawWornPiece } from '../../kits/looks/view/worn';

export const BUTTONS = ['#e5324f', '#1f6fe0'] as const;
const PATCHES = ['#8a4fb8', '#6f3fa3', '#a565c9', '#5a3c96', '#b9589f'];
const PATCH = 74;

/** Of radius 20. Red is a flower with two holes, and blue a round one with four. */
export function drawButton(pen: Pen, side: number): void {
  const color = at(BUTTONS, side);
  const thread = { stroke: '#fff6df', width: 3.2 };
  shadow(pen, xy(2, 4), 22, 21, 0.45);
  if (side === 0)
    for (const petal of range(7))
      disc(pen, vec.fromAngle((petal * TAU) / 7, 12.5), 7.5, outlined(color, 1.2));
  disc(pen, ORIGIN, side === 0 ? 14 : 19, lit(pen, color, 19, side === 0 ? 0.01 : 1.4));
  if (drawWornPiece(pen, ORIGIN, 14, side === 0)) return;
  disc(
    pen,
    ORIGIN,
    side === 0 ? 10 : 13,
    linear(pen, xy(-9, -9), xy(9, 9), [darken(color, 0.3), lighten(color, 0.25)]),
  );
  shape(pen, side === 0 ? 'M-4 0h8' : 'M-4.5-4.5l9 9M4.5-4.5l-9 9', thread);
}

export function drawPin(pen: Pen, color: string): void {
  line(pen, [ORIGIN, xy(13, 5)], '#00000030', 2);
  line(pen, [ORIGIN, xy(6, -14)], '#8794a8', 1.8);
  sphere(pen, xy(6, -14), 5, color);
}

export function drawSpool(pen: Pen, color: string): void {
  shadow(pen, xy(4, 8), 36, 26, 0.4);
  shape(pen, 'M8 14q10 26 34 12t22 6', { stroke: color, width: 2 });
  box(pen, rect(-22, -16, 44, 32), 4, lit(pen, color, 20, 1));
  for (const turn of range(10))
    line(
      pen,
      [xy(-19 + 4 * turn, -15), xy(-17 + 4 * turn, 15)],
      fade(darken(color, 0.5), 0.4),
      0.8,
    );
  mirrored(pen, () => box(pen, rect(21, -21, 8, 42), 3, lit(pen, '#e0b070', 26, 1)));
}

const PROPS: ((pen: Pen) => void)[] = [
  (pen) => placed(pen, { angle: -0.4 }, () => drawSpool(pen, BUTTONS[0])),
  (pen) =>
    placed(pen, { angle: 1.3 }, () =>
      mirrored(pen, () => {
        shape(pen, 'M-7 16L10-48q3 30-10 66z', outlined('#dfe6f0', 1.2));
        disc(pen, xy(-13, 28), 11, { stroke: '#ffc21f', width: 5 });
        disc(pen, xy(0, 2), 2.4, '#5f6b80');
      }),
    ),
  (pen) => {
    shadow(pen, xy(4, 7), 36, 34, 0.4);
    disc(pen, ORIGIN, 30, lit(pen, '#ff6b4a', 30, 1.4));
    for (const seam of range(6)) line(pen, [ORIGIN, vec.fromAngle(seam, 29)], '#a82f2f80', 1.2);
    for (const pin of range(5))
      placed(pen, vec.fromAngle(pin * 1.3, 15), () =>
        drawPin(pen, at(['#ffe14d', '#7fe3ff', '#ffffff'], pin % 3)),
      );
  },
  (pen) => placed(pen, { angle: 0.5 }, () => drawSpool(pen, BUTTONS[1])),
];

export function drawQuilt(pen: Pen, area: Rect, props: readonly Vec[]): void {
  for (const row of range(Math.ceil(area.height / PATCH))) {
    for (const column of range(Math.ceil(area.width / PATCH))) {
      const patch = rect(area.x + column * PATCH, area.y + row * PATCH, PATCH, PATCH);
      const kind = (column * 2 + row * 3) % PATCHES.length;
      const color = at(PATCHES, kind);
      box(
        pen,
        inset(patch, -0.5),
        0,
        radial(pen, centreOf(patch), PATCH * 0.8, [
          lighten(color, 0.08),
          color,
          darken(color, 0.3),
        ]),
      );
      box(pen, inset(patch, 5), 4, { stroke: '#ffffff50', width: 1.1, dash: [4, 4] });
      for (const dot of range(kind % 2 ? 0 : 9))
        disc(
          pen,
          xy(patch.x + 19 + 18 * (dot % 3), patch.y + 19 + 18 * Math.floor(dot / 3)),
          2.6,
          '#ffffff26',
        );
    }
  }
  props.forEach((spot, index) => placed(pen, spot, () => at(PROPS, index % PROPS.length)(pen)));
}

export function drawSampler(pen: Pen, { area, cellSize }: Grid): void {
  const cloth = inset(area, -4);
  const lines = inset(area, cellSize / 2);
  box(pen, shifted(cloth, 3, 6), 8, '#1d0d3360');
  box(
    pen,
    cloth,
    6,
    linear(pen, cloth, xy(cloth.x + cloth.width, cloth.y + cloth.height), ['#fffaea', '#efdfbd']),
  );
  for (let offset = 2; offset < cloth.height; offset += 3)
    line(
      pen,
      [xy(cloth.x + 2, cloth.y + offset), xy(cloth.x + cloth.width - 2, cloth.y + offset)],
      '#b89a6014',
      1,
    );
  box(pen, inset(cloth, 3.5), 4, { stroke: '#d9639a', width: 2, dash: [5, 4] });
  const stitch = [cellSize / 4, cellSize / 12];
  for (let x = lines.x; x < lines.x + lines.width + 1; x += cellSize)
    line(pen, [xy(x, lines.y), xy(x, lines.y + lines.height)], '#a58a5c', cellSize / 24, stitch);
  for (let y = lines.y; y < lines.y + lines.height + 1; y += cellSize)
    line(pen, [xy(lines.x, y), xy(lines.x + lines.width, y)], '#a58a5c', cellSize / 24, stitch);
  for (const [across, down] of [
    [0, 0],
    [-4, -4],
    [4, -4],
    [-4, 4],
    [4, 4],
  ] as const) {
    const spot = vec.add(centreOf(area), xy(across * cellSize, down * cellSize));
    if (Math.abs(across) * cellSize < area.width / 2)
      placed(pen, spot, () => shape(pen, 'M-3-3l6 6M3-3l-6 6', { stroke: '#4f9d69', width: 2 }));
  }
}
