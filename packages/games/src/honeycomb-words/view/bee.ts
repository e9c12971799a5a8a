import {
  box,
  clipped,
  disc,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, outlined } from '../../kits/arcade/view/toon';

const COATS: Record<string, string> = { honey: '#ffcf33', carder: '#ff8a3d', banded: '#66d0f5' };

/** She faces left, about 64 units long. `flap` runs from 0 to 1. */
export function drawBee(pen: Pen, look: string, flap: number): void {
  const coat = COATS[look] ?? INK;
  for (const lean of [0.75, 0.15])
    placed(pen, { x: 4, y: -12, angle: lean + flap * 0.25 }, () =>
      oval(pen, xy(0, -13), 8, 14, { fill: '#eaf8ffe0', stroke: '#6a8fb5', width: 1.4 }),
    );
  shape(pen, 'M28-2l9 4l-9 4z', INK);
  shape(pen, 'M0 17l-2 7M10 17l0 7M-20-12q-2-11-9-12M-13-14q1-10-4-14', { stroke: INK, width: 2 });
  for (const tip of [xy(-29, -24), xy(-17, -28)]) disc(pen, tip, 2.8, INK);
  oval(pen, xy(7, 2), 23, 17, lit(pen, coat, 30, 2));
  shape(pen, 'M2-15q7 17 0 34h7q7-17 0-34zM17-13q6 15 0 30l6-3q5-12 0-24z', '#3d2a3f');
  disc(pen, xy(-15, 1), 16, lit(pen, coat, 18, 2, xy(-15, 1)));
  for (const eye of [xy(-22, -2), xy(-11, -2)]) drawEye(pen, eye, 4.8, xy(-0.4, 0.3));
  disc(pen, xy(-6, 7), 3, '#ff7d7d');
  shape(pen, 'M-22 7q5 6 10 0', { stroke: INK, width: 1.7 });
}

/** It stands on the origin, 80 units tall. */
export function drawJar(pen: Pen, share: number): void {
  const glass = rect(-30, -66, 60, 66);
  shadow(pen, ORIGIN, 38, 6);
  box(pen, glass, 16, '#f2fbffd0');
  clipped(pen, glass, 16, () => {
    box(pen, rect(-30, -64 * share, 60, 66), 0, '#f7a512');
    box(pen, rect(-30, -64 * share, 60, 4), 0, '#ffd766');
  });
  box(pen, glass, 16, { stroke: '#6b4416', width: 2.2 });
  line(pen, [xy(-21, -50), xy(-21, -20)], '#ffffffc0', 4);
  shape(
    pen,
    'M-23-79h46l2 9l7 11l-13-3l-9 5l-10-5l-10 5l-9-5l-13 3l7-11z',
    outlined('#e5484d', 1.8),
  );
  for (const spot of [-16, -5, 6, 17]) disc(pen, xy(spot, -74), 1.8, '#ffffff');
  line(pen, [xy(-25, -69), xy(25, -69)], '#ffe9b0', 2.4);
}

export function drawLookPortrait(pen: Pen, look: string): void {
  placed(pen, { y: 10, scale: 1.25 }, () => drawBee(pen, look, 0));
}
