import {
  disc,
  lighten,
  darken,
  type Pen,
  placed,
  shadow,
  shape,
  ORIGIN,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit } from '../../kits/arcade/view/toon';

const SKIN = '#ffe2a8';
const SHELLS: Record<string, string> = { amber: '#f58a2e', rose: '#f0568f', opal: '#56c4e8' };

/** She faces right and stands on the origin, about 90 units long. `wave` runs from -1 to 1. */
export function drawSnail(pen: Pen, look: string, wave: number): void {
  const shell = SHELLS[look] ?? SKIN;
  const eyes = [xy(21 + 2 * wave, -56), xy(38 + 2 * wave, -54 - wave)];
  shadow(pen, ORIGIN, 46, 5);
  for (const eye of eyes) drawLimb(pen, [xy(14 + eye.x / 2, -34), eye], SKIN, 3.5);
  shape(pen, 'M-45 0Q-30-12 10-14Q12-42 30-41Q46-40 43-20Q41 0 24 0z', lit(pen, SKIN, 60, 2));
  disc(pen, xy(-10, -30), 24, lit(pen, shell, 26, 2, xy(-10, -30)));
  shape(pen, 'M8-15C12-48-26-54-27-31C-27-15-3-14-2-29C-2-39-16-39-15-30q1 4 5 2', {
    stroke: darken(shell, 0.4),
    width: 2.6,
  });
  shape(pen, 'M-29-38q4-11 15-12', { stroke: lighten(shell, 0.7), width: 3 });
  for (const eye of eyes) drawEye(pen, eye, 6.5, xy(0.4, 0.4));
  disc(pen, xy(22, -26), 3.6, '#ff9a8f');
  shape(pen, 'M28-26q5 6 11-1', { stroke: INK, width: 1.8 });
}

export function drawLookPortrait(pen: Pen, look: string): void {
  placed(pen, { y: 32 }, () => drawSnail(pen, look, 0));
}
