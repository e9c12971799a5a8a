/** The scenery of one depth, which is painted once. Its top is at y = 0. */
import { createRng, range, type Rng } from '@playloft/engine/rules';
import {
  box,
  darken,
  downward,
  glow,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawLayers, inked, round } from './ink';
import { CEILING, faceX, FLOOR_HEIGHT, LIFT_WIDTH } from './layout';
import { type Decor, PALETTE, type Stratum, stratumAt } from './palette';
import { drawNugget } from './props';

const FLOOR_Y = FLOOR_HEIGHT - 6;

/** Each is drawn hanging from the origin, in a tunnel 74 units high. */
const DECOR: Record<Decor, (pen: Pen, stratum: Stratum) => void> = {
  roots(pen, { rock }) {
    const roots = 'M0 0q-5 10 1 17t-2 14M0 13q7 2 8 10M-9 0q2 7-3 13';
    shape(pen, roots, { stroke: lighten(rock, 0.12), width: 2.2 });
  },
  spikes(pen, { rock }) {
    shape(pen, 'M-12 0l6 17l4-12l5 22l7-27zM4 74l7-17l7 17z', darken(rock, 0.18));
    shape(pen, 'M-2 0l5 27l1-27z', lighten(rock, 0.1));
  },
  toadstools(pen, { ore }) {
    glow(pen, xy(0, 56), 26, ore, 0.4);
    shape(pen, 'M-2 74l1-18h4l2 18zM11 74v-9h3v9z', '#e8e0d0');
    shape(pen, 'M-11 57q12-20 24 0zM6 66q6-11 13 0z', ore);
  },
  pillars(pen, { rock }) {
    shape(pen, 'M-11 0h22v6h-4v62h4v6h-22v-6h4v-62h-4z', darken(rock, 0.3));
    shape(pen, 'M-3 9v56M3 9v56', { stroke: darken(rock, 0.48), width: 1.5 });
  },
  crystals(pen, { ore }) {
    glow(pen, xy(0, 60), 28, ore, 0.35);
    shape(
      pen,
      'M-5 74l-2-20l6-10l6 10l-1 20zM4 74l5-15l8-3l-1 9l-5 9zM-6 74l-8-11l7-2z',
      darken(ore, 0.25),
    );
    shape(pen, 'M-1 44l-6 10l2 20h3zM-4 0l4 16l5-16z', ore);
  },
};

function strewStones(pen: Pen, area: Rect, color: string, rng: Rng): void {
  for (let left = (area.width * area.height) / 800; left > 0; left -= 1) {
    const spot = xy(area.x + rng.range(0, area.width), area.y + rng.range(7, area.height - 5));
    const size = rng.range(2, 8);
    oval(pen, xy(spot.x + 0.6, spot.y + 1.3), size, size * 0.6, darken(color, 0.2));
    oval(pen, spot, size, size * 0.6, lighten(color, rng.range(0.02, 0.16)));
  }
}

/** Solid rock from one side of the window to the other, with a wavy seam along its top. */
export function paintRock(pen: Pen, area: Rect, depth: number): void {
  const { rock, ore } = stratumAt(depth);
  const rng = createRng(depth);
  box(pen, area, 0, downward(pen, area, [rock, darken(rock, 0.2)]));
  strewStones(pen, area, darken(rock, 0.06), rng);
  const seam = range(Math.ceil(area.width / 22) + 1).map((index) =>
    xy(area.x + index * 22, rng.range(1, 6)),
  );
  const corners = [xy(area.x + area.width + 22, -1), xy(area.x, -1)];
  polygon(pen, [...seam, ...corners], darken(stratumAt(Math.max(0, depth - 1)).rock, 0.2));
  for (let left = area.width / 70; left > 0; left -= 1) {
    const spot = xy(area.x + rng.range(0, area.width), rng.range(40, FLOOR_Y - 6));
    drawNugget(pen, spot, rng.range(4, 7), ore);
  }
}

function paintLantern(pen: Pen): void {
  glow(pen, xy(0, 15), 58, '#ffd27a', 0.55);
  drawLayers(
    pen,
    [
      ['M0 0v8', PALETTE.ink, 'line'],
      [round(0, 15, 4.5, 6), '#fff0a0'],
      ['M-5 11l2-4h6l2 4zM-4 20h8v2h-8z', '#566176'],
    ],
    1.2,
  );
}

function paintLiftShaft(pen: Pen, rock: string): void {
  const well = rect(4, -1, LIFT_WIDTH - 6, FLOOR_HEIGHT + 2);
  box(pen, well, 0, darken(rock, 0.74));
  const braces = [xy(6, 0), xy(56, FLOOR_HEIGHT / 2), xy(6, FLOOR_HEIGHT)];
  line(pen, braces, darken(PALETTE.timber, 0.62), 4);
  for (const x of [3, LIFT_WIDTH - 5])
    box(pen, { ...well, x, width: 4 }, 0, darken(PALETTE.timber, 0.3));
}

export function paintTunnel(pen: Pen, width: number, depth: number): void {
  const stratum = stratumAt(depth);
  const { rock, ore } = stratum;
  const { timber } = PALETTE;
  const face = faceX(width);
  const rng = createRng(depth + 100);
  const hollow = rect(LIFT_WIDTH - 2, CEILING, face - LIFT_WIDTH + 10, FLOOR_Y - CEILING);
  box(pen, hollow, [0, 24, 6, 0], downward(pen, hollow, [darken(rock, 0.66), darken(rock, 0.34)]));
  strewStones(pen, { ...hollow, width: hollow.width - 16 }, darken(rock, 0.5), rng);
  for (let x = 92; x < face - 14; x += rng.range(48, 76)) {
    placed(pen, { x, y: CEILING }, () => DECOR[stratum.decor](pen, stratum));
  }
  paintLiftShaft(pen, rock);
  for (const x of [LIFT_WIDTH, face - 22]) {
    box(pen, rect(x, CEILING, 6, hollow.height), 1, inked(darken(timber, 0.2), 1.2));
    placed(pen, { x: x + (x > LIFT_WIDTH ? -14 : 24), y: CEILING }, () => paintLantern(pen));
  }
  box(pen, rect(LIFT_WIDTH - 2, CEILING - 2, face - LIFT_WIDTH - 6, 6), 2, inked(timber, 1.2));
  box(pen, rect(LIFT_WIDTH - 2, FLOOR_Y - 1, hollow.width, 4), 2, lighten(rock, 0.22));
  glow(pen, xy(face + 10, 66), 44, ore, 0.35);
  for (const [index, y] of [38, 52, 66, 80, 92].entries()) {
    drawNugget(pen, xy(face + 6 + (index % 2) * 9 + rng.range(-2, 2), y), rng.range(8, 11), ore);
  }
}
