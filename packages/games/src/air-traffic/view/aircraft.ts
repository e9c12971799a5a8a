/** Craft are seen from above, flying up the page, about 56 units long. */
import {
  box,
  disc,
  line,
  ORIGIN,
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
import type { Kind } from '../state';

export const COLORS: Record<Kind, string> = {
  prop: '#ff4a45',
  jet: '#9a6bff',
  copter: '#ffc21f',
  seaplane: '#ff7fc4',
  airship: '#ff8a2a',
};
const GLASS = outlined('#aeeaff', 1);
const WHITE = '#fffaf2';

/** Each kind has a sign, which its strip shows too. It is 10 units across. */
export function drawSign(pen: Pen, kind: Kind, color: string): void {
  if (kind === 'prop') disc(pen, ORIGIN, 4.4, color);
  if (kind === 'jet') polygon(pen, [xy(0, -5), xy(5, 4), xy(-5, 4)], color);
  if (kind === 'copter') shape(pen, 'M-3-4V4M3-4V4M-3 0H3', { stroke: color, width: 2 });
  if (kind === 'seaplane')
    shape(pen, 'M-5-2q2.5-3 5 0t5 0M-5 3q2.5-3 5 0t5 0', { stroke: color, width: 1.7 });
  if (kind === 'airship') star(pen, ORIGIN, 6, color);
}

function drawWingSigns(pen: Pen, kind: Kind, x: number, y: number): void {
  mirrored(pen, () => placed(pen, { x, y, scale: 0.75 }, () => drawSign(pen, kind, WHITE)));
}

const BODIES: Record<Kind, (pen: Pen, color: string) => void> = {
  prop(pen, color) {
    box(pen, rect(-12, 16, 24, 8), 4, lit(pen, color, 26, 1.3));
    box(pen, rect(-28, -11, 56, 14), 7, lit(pen, color, 28, 1.4));
    shape(pen, 'M0-23Q9-22 8-6L2 24H-2L-8-6Q-9-22 0-23z', lit(pen, WHITE, 30, 1.4));
    oval(pen, xy(0, -5), 4.5, 6.5, GLASS);
    oval(pen, xy(0, -24), 12, 2, '#ffffffa0');
    disc(pen, xy(0, -23), 3, outlined(color, 1));
    drawWingSigns(pen, 'prop', 19, -4);
  },
  jet(pen, color) {
    mirrored(pen, () => {
      box(pen, rect(11, -7, 6, 12), 3, outlined('#dfe3f5', 1));
      shape(pen, 'M4-10L29 9V15L4 7zM2 18L13 26V29L1 26z', lit(pen, color, 28, 1.4));
    });
    shape(pen, 'M0-30Q7-26 7-12V14L0 30-7 14V-12Q-7-26 0-30z', lit(pen, WHITE, 34, 1.4));
    shape(pen, 'M-4-19Q0-25 4-19V-16Q0-19-4-16z', GLASS);
    line(pen, [xy(0, -8), xy(0, 26)], color, 2.4);
    drawWingSigns(pen, 'jet', 17, 6);
  },
  copter(pen, color) {
    mirrored(pen, () => line(pen, [xy(13, -14), xy(13, 9)], '#4a4463', 2.4));
    shape(pen, 'M-4 4L-1.5 28H1.5L4 4zM-8 22H8V26H-8z', outlined(color, 1.3));
    oval(pen, xy(0, -4), 11.5, 16, lit(pen, color, 16, 1.4));
    shape(pen, 'M-8-9Q-7-18 0-18Q7-18 8-9Q0-12-8-9z', GLASS);
    disc(pen, xy(0, -2), 25, '#ffffff28');
  },
  seaplane(pen, color) {
    mirrored(pen, () => oval(pen, xy(12, -3), 4, 19, outlined(WHITE, 1.2)));
    shape(pen, 'M-12 25L-8 17H8L12 25z', outlined(color, 1.3));
    shape(pen, 'M0-24Q9-20 7-2L2 24H-2L-7-2Q-9-20 0-24z', lit(pen, color, 26, 1.4));
    oval(pen, xy(0, -13), 4.5, 4, GLASS);
    shape(pen, 'M-29-7Q0-12 29-7V2Q0 6-29 2z', lit(pen, color, 28, 1.4));
    drawWingSigns(pen, 'seaplane', 19, -2);
  },
  airship(pen, color) {
    shape(pen, 'M0 14L19 32V38H-19V32z', outlined('#d9482a', 1.4));
    oval(pen, ORIGIN, 20, 36, lit(pen, color, 34, 1.5));
    oval(pen, ORIGIN, 11, 35, WHITE);
    oval(pen, ORIGIN, 4, 35, color);
    disc(pen, ORIGIN, 8.5, outlined(color, 1));
    drawSign(pen, 'airship', WHITE);
  },
};

export function drawCraft(pen: Pen, kind: Kind): void {
  BODIES[kind](pen, COLORS[kind]);
}

export function drawSilhouette(pen: Pen, kind: Kind): void {
  drawCraft(pen, kind);
  pen.globalCompositeOperation = 'source-in';
  box(pen, rect(-44, -44, 88, 88), 0, '#0a2a5048');
}

export function drawParachute(pen: Pen, color: string): void {
  shape(pen, 'M-14-8L0 10 14-8M0-8V10', { stroke: '#ffffff', width: 0.8 });
  shape(pen, 'M-15-8A15 14 0 0 1 15-8Q10-12 5-8Q0-12-5-8Q-10-12-15-8z', lit(pen, color, 15, 1.2));
  disc(pen, xy(0, 11), 4, outlined('#ffe0b8', 1));
}
