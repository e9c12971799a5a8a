import {
  arc,
  box,
  darken,
  disc,
  glow,
  lighten,
  linear,
  ORIGIN,
  oval,
  type Pen,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

/** It dives down the page, with its face on the origin. A long one has a body of that length. */
export function drawFish(pen: Pen, color: string, length = 0): void {
  pen.translate(0, -length);
  shape(pen, 'M0-16L-17-40Q0-32 17-40z', outlined(darken(color, 0.12), 1.8));
  pen.translate(0, length);
  if (length > 0) {
    const fill = linear(pen, xy(-18, 0), xy(18, 0), [
      lighten(color, 0.4),
      color,
      darken(color, 0.25),
    ]);
    box(pen, rect(-18, -length - 22, 36, length + 22), 18, {
      fill,
      stroke: darken(color, 0.68),
      width: 2,
    });
    for (let y = -length; y < -26; y += 16)
      arc(pen, xy(0, y + 8), 12, [Math.PI + 0.4, -0.4], { stroke: lighten(color, 0.6), width: 2 });
  }
  mirrored(pen, () =>
    shape(pen, 'M22 3Q38-2 37-15Q27-14 21-8z', outlined(darken(color, 0.12), 1.6)),
  );
  oval(pen, ORIGIN, 27, 23, lit(pen, color, 27, 2));
  for (const x of [-9, 0, 9])
    arc(pen, xy(x, -9), 4.5, [Math.PI, 0], { stroke: lighten(color, 0.6), width: 1.6 });
  for (const x of [-11, 11]) drawEye(pen, xy(x, 4), 5.6, xy(0, 0.8));
  oval(pen, xy(0, 16), 4, 3, darken(color, 0.55));
}

export function drawBubble(pen: Pen): void {
  glow(pen, ORIGIN, 36, '#bfe8ff', 0.4);
  disc(pen, ORIGIN, 25, { fill: '#bfe8ff40', stroke: '#ffffff', width: 2.5 });
  arc(pen, ORIGIN, 18, [3.5, 4.4], { stroke: '#ffffff', width: 3.5 });
}

export function drawQuaver(pen: Pen, color: string): void {
  shape(pen, 'M3 6V-15Q6-9 12-7Q14-2 10 1Q11-5 5.5-7V7z', color);
  oval(pen, xy(0, 7), 5.5, 4.4, color);
}
