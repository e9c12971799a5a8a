/** The plain, and the ostriches that race across it. */
import { range, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  divide,
  downward,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawHills } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { drawSun } from '../../kits/sports/view/horizons';

const PLUMES: Partial<Record<string, string>> = { rose: '#ff5fa2', gold: '#ffc02e' };
const SKIN = '#ffb9a0';

export const plumesOf = (look: string): string => PLUMES[look] ?? '#7a48d0';

export interface Gait {
  /** In radians. */
  stride: number;
  /** From 0, standing, to 1. */
  effort: number;
  stumble?: number;
  isOwn?: boolean;
}

function drawLeg(pen: Pen, phase: number, effort: number, color: string): void {
  const swing = Math.sin(phase) * effort;
  const knee = vec.add(xy(0, -44), vec.fromAngle(1.75 - 0.95 * swing, 21));
  const foot = vec.add(
    knee,
    vec.fromAngle(1.4 - 0.9 * swing + 0.9 * effort * Math.max(0, Math.cos(phase)), 23),
  );
  drawLimb(pen, [xy(0, -44), knee, foot, vec.add(foot, xy(9, 1))], color, 4.4);
}

/** She stands on the origin, facing right, about 115 units tall. */
export function drawOstrich(
  pen: Pen,
  plumes: string,
  { stride, effort, stumble = 0, isOwn }: Gait,
): void {
  const face = xy(27 + 15 * effort, -104 + 7 * effort + 2 * effort * Math.sin(2 * stride));
  shadow(pen, ORIGIN, 34, 7, 0.3);
  placed(pen, { y: -4 * effort * Math.abs(Math.cos(stride)), angle: 0.35 * stumble }, () => {
    drawLeg(pen, stride + Math.PI, effort, darken(SKIN, 0.18));
    drawLeg(pen, stride, effort, SKIN);
    for (const plume of range(3))
      placed(
        pen,
        { x: -20, y: -58, angle: 0.1 + 0.45 * plume + 0.12 * effort * Math.sin(stride) },
        () => shape(pen, 'M0 0Q-14-12-30-4Q-24 8 0 4z', outlined('#fff8ee', 1.5)),
      );
    drawLimb(pen, [xy(15, -60), xy(22 + 7 * effort, -74), face], SKIN, 7);
    shape(
      pen,
      'M-27-56Q-24-76 0-74Q26-74 25-54Q22-38 8-39Q2-34-5-39Q-13-35-17-42Q-28-44-27-56z',
      lit(pen, plumes, 28, 2, xy(0, -56)),
    );
    placed(pen, { x: 8, y: -60, angle: effort * (0.25 + 0.3 * Math.sin(stride)) }, () =>
      shape(
        pen,
        'M2-2Q-14-9-28 2Q-22 4-22 9Q-16 7-13 12Q-8 8-3 11Q4 6 2-2z',
        outlined(lighten(plumes, 0.35), 1.4),
      ),
    );
    oval(pen, xy(19, -69), 9, 5, outlined('#fff8ee', 1.4));
    placed(pen, face, () => {
      if (isOwn)
        placed(pen, { y: 14, x: -4 * effort, angle: 0.3 * Math.sin(2 * stride) * effort }, () =>
          shape(pen, 'M4-2L-8-3L-26-9L-21-1L-27 5L4 4z', outlined('#f03a44', 1.3)),
        );
      shape(pen, 'M-4-9l-5-8M0-10l-1-9M3-9l3-7', { stroke: darken(plumes, 0.2), width: 2.2 });
      disc(pen, ORIGIN, 11, lit(pen, SKIN, 11, 1.6));
      shape(pen, 'M7-1Q24-1 25 5Q16 10 5 7z', outlined('#ffa51f', 1.4));
      drawEye(pen, xy(2, -3), 5.4 + 2 * stumble, xy(0.7, 0));
    });
  });
}

export function drawOstrichPortrait(pen: Pen, look: string): void {
  placed(pen, { y: 46, scale: 0.78 }, () =>
    drawOstrich(pen, plumesOf(look), { stride: 1, effort: 0.6, isOwn: true }),
  );
}

export function drawPlain(pen: Pen, area: Rect, horizon: number): void {
  const sky = rect(area.x, area.y, area.width, horizon - area.y);
  const ground = rect(area.x, horizon, area.width, area.height - sky.height);
  box(pen, sky, 0, downward(pen, sky, ['#ff8f5e', '#ffc86a', '#fff0b0']));
  drawSun(pen, xy(area.x + area.width * 0.72, horizon - 40), 30, '#fffbe0');
  drawHills(pen, rect(area.x, horizon - 36, area.width, 40), '#d9808a', 24, 3);
  box(pen, ground, 0, downward(pen, ground, ['#f7cf6a', '#e09a48', '#a85a30']));
}

/** It stands on the origin. */
export function drawAcacia(pen: Pen): void {
  shape(pen, 'M-3 0L-2-24L-20-44L-16-45L0-31L14-46L18-44L3-24L4 0z', '#6b3a34');
  shape(pen, 'M-44-42Q-38-58-14-57Q0-68 18-58Q42-58 46-43Q0-36-44-42z', '#5f8a3c');
  shape(pen, 'M-34-51Q-26-58-14-57Q0-68 18-58Q0-50-34-51z', '#8ab04a');
}

export function drawFinish(pen: Pen, track: Rect): void {
  divide(track, 2, 12, 0).forEach((square, index) =>
    box(pen, square, 0, (index + Math.floor(index / 2)) % 2 ? INK : '#ffffff'),
  );
  line(pen, [track, xy(track.x, track.y - 56)], '#6b3a34', 4);
  placed(pen, { x: track.x, y: track.y - 56 }, () =>
    shape(pen, 'M0 0L34 10L0 22z', outlined('#f03a44', 1.5)),
  );
}
