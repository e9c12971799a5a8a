/** Layers of forest that slide by, and the river. */
import { at, PI, range } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  downward,
  drawBackdrop,
  glow,
  lighten,
  line,
  type Pen,
  placed,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawHills, drawStrip, sprinkle } from '../../kits/arcade/view/scenery';
import type { JungleStage } from './scene';

/** The sky from top to bottom, and the leaves, for every eight rivers. */
const HOURS = [
  ['#3fbfb0', '#e9f9c0', '#12684f'],
  ['#8a56c2', '#ffc08a', '#4a1a62'],
  ['#161f56', '#3f7fae', '#0c2c44'],
  ['#4fb0e8', '#ffe9c0', '#1c6a5a'],
] as const;
const STRIP_WIDTH = 560;
const FROND = 'M0 0Q-26 26-16 62L-7 50L-9 74L0 96L9 72L7 50L17 60Q26 26 0 0z';

function hourOf(level: number): readonly [string, string, string] {
  return at(HOURS, Math.floor((level - 1) / 8));
}

function drawTrunks(pen: Pen, height: number, color: string, girth: number): void {
  for (const [index, x] of [90, 280, 460].entries()) {
    placed(pen, { x, scale: xy(girth * (index % 2 ? -1.2 : 1), height / 400) }, () => {
      shape(
        pen,
        'M-16 0Q-6 90-12 200Q-10 340-46 400H50Q14 340 12 220Q10 150 18 120Q50 90 62 0H50Q42 70 14 92Q10 40 16 0z',
        color,
      );
      shape(pen, 'M-60 0Q-50 150-10 170M58 30Q70 150 44 230', { stroke: color, width: 2.5 });
    });
  }
  drawHills(pen, rect(0, height * 0.8, STRIP_WIDTH, height * 0.2), color, 40 / girth, 5);
  for (const [index, x] of [70, 200, 350, 480].entries()) {
    for (const tilt of [-1.1, -0.55, 0, 0.55, 1.1]) {
      placed(pen, { x, y: height, angle: PI + tilt, scale: 0.55 + 0.2 * (index % 2) }, () =>
        shape(pen, FROND, darken(color, 0.22 + 0.06 * tilt)),
      );
    }
  }
}

function drawLeaves(pen: Pen, color: string): void {
  for (const [row, shade] of [darken(color, 0.2), lighten(color, 0.1)].entries()) {
    for (const index of range(22)) {
      const sway = Math.sin(((index % 20) + row * 7) * 2.5);
      placed(
        pen,
        {
          x: (index - 1) * 28 + row * 14,
          y: -34 - 16 * row,
          angle: 0.5 * sway,
          scale: 0.9 + 0.2 * sway,
        },
        () => shape(pen, FROND, shade),
      );
    }
  }
}

export function drawForest(
  stage: Pick<JungleStage, 'size' | 'cached'>,
  pen: Pen,
  level: number,
  river: number,
  scroll: number,
): void {
  const [high, low, leaf] = hourOf(level);
  drawBackdrop(
    stage,
    pen,
    (easel, area) => {
      box(easel, area, 0, downward(easel, area, [high, low]));
      glow(easel, xy(area.width * 0.3, area.height * 0.2), 260, '#fffbe0', 0.5);
    },
    `sky ${high}`,
  );
  for (const [depth, share] of [0.2, 0.42].entries()) {
    const color = blend(blend(high, low, 0.55), leaf, share);
    drawStrip(
      stage,
      pen,
      `trunks ${depth} ${high}`,
      rect(0, 0, STRIP_WIDTH, river + 4),
      xy(scroll * share + 100 * depth, 0),
      (easel) => drawTrunks(easel, river + 4, color, 0.6 + 0.5 * depth),
    );
  }
  const water = rect(-10, river, stage.size.width + 20, stage.size.height - river + 10);
  box(pen, water, 0, downward(pen, water, [blend('#5fe0e8', high, 0.35), darken('#1c7fa8', 0.3)]));
  drawStrip(stage, pen, 'ripples', rect(0, 0, STRIP_WIDTH, 70), xy(scroll, river), (easel) => {
    box(easel, rect(0, 0, STRIP_WIDTH, 3), 0, '#ffffffa0');
    sprinkle(rect(0, 10, STRIP_WIDTH - 50, 56), 18, (spot, roll) =>
      line(easel, [spot, xy(spot.x + 14 + 30 * roll, spot.y)], '#ffffff40', 2.4),
    );
  });
}

export function drawCanopy(
  stage: Pick<JungleStage, 'size' | 'cached'>,
  pen: Pen,
  level: number,
  scroll: number,
): void {
  const [, , leaf] = hourOf(level);
  drawStrip(stage, pen, `canopy ${leaf}`, rect(0, -10, STRIP_WIDTH, 90), xy(scroll, 0), (easel) =>
    drawLeaves(easel, leaf),
  );
}
