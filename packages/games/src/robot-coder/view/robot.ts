import {
  box,
  darken,
  disc,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';

const SHELLS: Record<string, string> = { drip: '#ff9a3d', rose: '#ff7bb0', brass: '#e8c23a' };

/** A watering can, about 60 across. Her spout points along `angle`, and her face stays upright. */
export function drawRobot(pen: Pen, look: string, angle: number): void {
  const shell = SHELLS[look] ?? INK;
  shadow(pen, xy(2, 6), 30, 27, 0.35);
  placed(pen, { angle }, () => {
    for (const y of [-26, 16]) box(pen, rect(-16, y, 32, 10), 4, outlined('#4a5078', 1.6));
    shape(pen, 'M-17-10Q-33 0-17 10', { stroke: darken(shell, 0.3), width: 4.5 });
    shape(pen, 'M16-5H28L37-11V11L28 5H16z', outlined('#dfe7f7', 1.8));
    for (const y of [-7, 0, 7]) disc(pen, xy(42, y), 2, '#8fe0ff');
  });
  disc(pen, ORIGIN, 21, lit(pen, shell, 21, 2));
  box(pen, rect(-14, -10, 28, 20), 8, outlined('#1c2a4a', 1.4));
  for (const x of [-6, 6]) oval(pen, xy(x, -2), 2.8, 4, '#7dffd4');
  shape(pen, 'M-4 4q4 4 8 0', { stroke: '#7dffd4', width: 1.6 });
  shape(pen, 'M0-20V-27Q-10-26-10-34Q0-35 0-27Q2-36 10-33Q9-26 0-27', outlined('#5fcc4f', 1.3));
}

export function drawRobotPortrait(pen: Pen, look: string): void {
  placed(pen, { x: -6, y: 4, scale: 1.15 }, () => drawRobot(pen, look, 0));
}
