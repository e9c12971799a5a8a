/** The night in which a picture hides, and the day in which it is found. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  glow,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { INK, lit, mirrored } from '../../kits/arcade/view/toon';
import { inMotion } from '../../kits/drawing/view/motion';
import { PAPER } from '../../kits/playroom/view/gallery';
import { drawArt, drawFigure, drawSetting, partsOf } from '../../kits/storybook/view/ink';
import { dotOf, outlineOf, POSE } from '../outline';
import { dotCountOf, PICTURES } from '../pictures';
import { labelOf, type Work } from '../rules';

export function drawNight(pen: Pen): void {
  box(pen, PAPER, 0, downward(pen, PAPER, ['#171452', '#33288a', '#6a3fa8']));
  sprinkle(PAPER, 60, (spot, roll) => disc(pen, spot, 0.15 + 0.3 * roll, '#ffffff90'));
  drawHills(pen, rect(0, 91, 100, 10), '#1c1650', 6, 3);
}

/** Only its face, which peeps out of the dark. */
export function drawHiding(pen: Pen, picture: number, timeMs?: number): void {
  const [figure] = at(PICTURES, picture);
  const features = partsOf(figure).filter(({ motions }) =>
    motions?.some(({ kind }) => kind === 'blink'),
  );
  placed(pen, POSE, () => {
    for (const part of features)
      if (part.paint === 'night')
        inMotion(pen, part, timeMs, () =>
          polygon(pen, part.points, { stroke: '#ffffff', width: 2.4 }),
        );
    drawArt(pen, features, timeMs);
  });
}

/** `reach` is how many of the outline's points have been traced. */
export function drawTrail(pen: Pen, picture: number, reach: number): void {
  const trail = outlineOf(picture).points.slice(0, Math.round(reach) + 1);
  line(pen, trail, '#8ad8ff50', 3.4);
  line(pen, trail, '#fff6c0', 1.1);
}

export function drawDot(pen: Pen, label: string, isJoined: boolean): void {
  if (isJoined) return star(pen, ORIGIN, 2.8, { fill: '#ffe04f', stroke: '#ffffff', width: 0.4 });
  star(pen, ORIGIN, 5.6, { fill: '#fff3a8', stroke: '#ffb92e', width: 0.8 }, { waist: 0.7 });
  placed(pen, { scale: 0.25 }, () =>
    text(pen, label, xy(0, 1), { size: 21, weight: 700, color: '#33206a', maxWidth: 27 }),
  );
}

export function drawComet(pen: Pen): void {
  glow(pen, ORIGIN, 10, '#8ad8ff', 0.8);
  disc(pen, ORIGIN, 4, lit(pen, '#9fe6ff', 5, 0.4));
  mirrored(pen, () => oval(pen, xy(1.4, -0.5), 0.55, 0.75, INK));
  shape(pen, 'M-1 1.1Q0 2.3 1 1.1', { stroke: INK, width: 0.4 });
}

export function drawFound(pen: Pen, picture: number, timeMs?: number): void {
  const [figure, setting] = at(PICTURES, picture);
  drawSetting(pen, setting, PAPER, 0.5);
  const hop = timeMs === undefined ? 0 : Math.abs(Math.sin(timeMs / 420));
  drawFigure(pen, figure, { ...POSE, y: POSE.y - 2 * hop }, timeMs);
}

export function drawPuzzle(
  pen: Pen,
  { picture, joined, counting }: Work,
  reach: number,
  swell: (dot: number) => number,
  timeMs?: number,
): void {
  drawNight(pen);
  drawHiding(pen, picture, timeMs);
  drawTrail(pen, picture, reach);
  for (const dot of range(dotCountOf(picture)).toReversed())
    placed(pen, { ...dotOf(picture, dot), scale: swell(dot) }, () =>
      drawDot(pen, labelOf(counting, dot, dotCountOf(picture)), dot < joined),
    );
}

export function reachOf({ picture, joined }: Work): number {
  const { points, dots } = outlineOf(picture);
  return joined === dots.length ? points.length - 1 : (dots[joined - 1] ?? 0);
}
