/** A page in her colours, and the things that she colours with. */
import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  arc,
  blend,
  box,
  disc,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { PAINTS } from '../../kits/drawing/paints';
import { inMotion } from '../../kits/drawing/view/motion';
import { PAPER } from '../../kits/playroom/view/gallery';
import { PAGES } from '../../kits/storybook/pages';
import { drawPart, shaded } from '../../kits/storybook/view/ink';
import { CRAYONS, MIRRORS, regionsOf } from '../pages';
import { FINENESS, type Stroke, type Work } from '../rules';

const LINE = '#3a2f58';
const RAINBOW = ['#ff5a6a', '#ff9a3a', '#ffe04f', '#5fd870', '#4fb8ff', '#a874f5'];

export const colorOf = (crayon: number): string => PAINTS[at(CRAYONS, crayon)];

function rainbowAt(step: number): string {
  const [band, share] = [Math.floor(step / 4), (step % 4) / 4];
  return blend(at(RAINBOW, band % RAINBOW.length), at(RAINBOW, (band + 1) % RAINBOW.length), share);
}

function drawStroke(pen: Pen, { brush, crayon, path: numbers }: Stroke, width: number): void {
  const points = range(Math.floor(numbers.length / 2)).map((index) =>
    xy(at(numbers, 2 * index) / FINENESS, at(numbers, 2 * index + 1) / FINENESS),
  );
  if (brush === 'crayon') return line(pen, [at(points, 0), ...points], colorOf(crayon), width);
  points.forEach((point, step) => {
    if (brush === 'rainbow')
      return line(pen, [points[step - 1] ?? point, point], rainbowAt(step), 1.4 * width);
    if (step % 2 > 0) return;
    const spot = vec.add(point, vec.fromAngle(step * 2.4, width / 3));
    star(pen, spot, width * (0.5 + 0.1 * (step % 3)), {
      fill: colorOf(crayon),
      stroke: '#ffffff',
      width: 0.3,
    });
  });
}

function drawMirrors(pen: Pen, { fills, strokes }: Work, turns: number, aliveMs = 0): void {
  box(pen, PAPER, 0, fills[0] ? colorOf(fills[0].crayon) : PAINTS.night);
  for (const turn of range(turns))
    placed(pen, { x: 50, y: 50, angle: (turn * TAU) / turns + aliveMs / 4000 }, () => {
      line(pen, [xy(0, -70), xy(0, 70)], '#ffffff30', 0.3);
      mirrored(pen, () =>
        placed(pen, { x: -50, y: -50 }, () => strokes.forEach((one) => drawStroke(pen, one, 2))),
      );
    });
}

/** `flood` is a fill that is still spreading from where she touched. */
export function drawPage(
  pen: Pen,
  work: Work,
  aliveMs?: number,
  flood?: { region: number; spot: Vec; radius: number },
): void {
  const turns = MIRRORS[work.page - PAGES.length];
  if (turns) return drawMirrors(pen, work, turns, aliveMs);
  regionsOf(work.page).forEach((part, region) =>
    inMotion(pen, part, aliveMs, () => {
      if (part.print !== undefined) return drawPart(pen, part);
      const fill = work.fills.find((one) => one.region === region);
      const paint = fill ? shaded(pen, part, colorOf(fill.crayon)) : '#ffffff';
      const strokes = work.strokes.filter((one) => one.region === region);
      const spreading = flood?.region === region ? flood : undefined;
      polygon(pen, part.points, spreading ? '#ffffff' : paint);
      if (spreading || strokes.length > 0)
        placed(pen, {}, () => {
          // The path that was just filled is still the pen's own.
          pen.clip();
          if (spreading) disc(pen, spreading.spot, spreading.radius, paint);
          for (const one of strokes) drawStroke(pen, one, 4.4);
        });
      polygon(pen, part.points, { stroke: LINE, width: 0.62 });
    }),
  );
}

export function drawCrayon(pen: Pen, color: string): void {
  placed(pen, { angle: 0.7 }, () => {
    shape(pen, 'M-7 12L-2 27H2L7 12V-25H-7z', lit(pen, color, 30, 1.5));
    box(pen, rect(-7, -18, 14, 25), 0, outlined(lighten(color, 0.55), 1.2));
    oval(pen, xy(0, -6), 3.4, 7, color);
  });
}

export const BRUSH_ART = {
  pot(pen: Pen, color: string): void {
    shape(pen, 'M-18-10C-20-32 20-32 18-10', { stroke: LINE, width: 2 });
    shape(pen, 'M-18-10L-15 19Q0 26 15 19L18-10z', lit(pen, '#c9d2ea', 26, 1.6));
    shape(
      pen,
      'M-18-10C-14-19 14-19 18-10C18 0 11-4 10 2C10 16 2 16 2 3Q-2-3-5 3Q-10 8-11-2Q-18-3-18-10z',
      outlined(color, 1.5),
    );
  },
  crayon: drawCrayon,
  rainbow(pen: Pen): void {
    RAINBOW.forEach((color, band) =>
      arc(pen, xy(0, 13), 24 - 3.4 * band, [Math.PI, TAU], { stroke: color, width: 3.8 }),
    );
  },
  stars(pen: Pen, color: string): void {
    for (const [x, y, radius] of [
      [-7, 5, 17],
      [14, -12, 10],
      [16, 14, 7],
    ] as const)
      star(pen, xy(x, y), radius, outlined(color, 1.4));
  },
};
