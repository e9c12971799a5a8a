import {
  arc,
  disc,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { type Dancer, DANCERS } from '../state';

export const LOOKS: Record<Dancer, { fur: string; gear: string }> = {
  bop: { fur: '#fff6f0', gear: '#ff3f9f' },
  fizz: { fur: '#ffe27a', gear: '#22c9e8' },
  dub: { fur: '#b8865f', gear: '#5fe04a' },
  nova: { fur: '#c9a8ff', gear: '#ffb01f' },
};

export interface Pose {
  /** The angle through which her legs have run. */
  stride: number;
  /** How far her ears are blown back, in radians. */
  sweep: number;
  /** In flight they whirl, and this is the angle. */
  whirl?: number;
  isGlad?: boolean;
}

function drawEar(pen: Pen, fur: string): void {
  shape(pen, 'M-4 0Q-10-18 0-29Q10-18 4 0z', outlined(fur, 1.6));
  shape(pen, 'M0-4Q-4-16 0-22Q4-16 0-4z', '#ffa8c4');
}

/** She runs to the right with her feet on the origin, and is 44 units tall without her ears. */
export function drawBunny(pen: Pen, dancer: Dancer, { stride, sweep, whirl, isGlad }: Pose): void {
  const { fur, gear } = LOOKS[dancer];
  const drawFoot = (phase: number): void =>
    placed(
      pen,
      {
        x: 9 * Math.cos(phase),
        y: -4 - 4 * Math.max(0, -Math.sin(phase)),
        angle: -0.5 * Math.cos(phase),
      },
      () => {
        oval(pen, xy(2, 0), 8, 4.5, outlined(gear, 1.4));
        line(pen, [xy(-4, 3), xy(8, 3)], '#ffffff', 1.6);
      },
    );
  drawFoot(stride + Math.PI);
  disc(pen, xy(-14, -13), 5.5, outlined(lighten(fur, 0.5), 1.4));
  oval(pen, xy(-1, -14), 12, 11, lit(pen, fur, 18, 1.6, xy(0, -12)));
  drawFoot(stride);
  for (const side of [1, -1]) {
    const ear =
      whirl === undefined
        ? { x: side * 5, angle: side * 0.2 - sweep }
        : { x: 1, angle: side * 1.4, scale: xy(1, 1.15 * Math.cos(whirl)) };
    placed(pen, { y: -43, ...ear }, () => drawEar(pen, fur));
  }
  if (whirl !== undefined) oval(pen, xy(1, -47), 34, 5, '#ffffff50');
  oval(pen, xy(2, -31), 18, 15, lit(pen, fur, 24, 1.6, xy(2, -28)));
  for (const x of [5, 14]) {
    if (isGlad) arc(pen, xy(x, -32), 3, [Math.PI, 0], { stroke: INK, width: 1.8 });
    else drawEye(pen, xy(x, -33), 3.7, xy(0.7, 0));
  }
  shape(pen, 'M6-25Q11-17 16-25z', { fill: '#d92f5c', stroke: INK, width: 1 });
  oval(pen, xy(11, -27), 2.4, 1.7, '#ff6f9f');
  shape(pen, 'M-9-34Q-9-47 4-46', { stroke: gear, width: 4 });
  disc(pen, xy(-9, -29), 8, lit(pen, gear, 8, 1.5, xy(-9, -29)));
  disc(pen, xy(-9, -29), 3.4, '#ffffff');
}

export function drawBubble(pen: Pen, radius: number): void {
  disc(pen, xy(0, -32), radius, { fill: '#9ff0ff28', stroke: '#c9f8ff', width: 2 });
  arc(pen, xy(0, -32), radius - 6, [3.5, 4.3], { stroke: '#ffffff', width: 3 });
}

export function drawPortrait(pen: Pen, value: string): void {
  placed(pen, { y: 46, scale: 1.28 }, () =>
    drawBunny(pen, DANCERS.find((name) => name === value) ?? 'bop', { stride: 0.5, sweep: 0.2 }),
  );
}
