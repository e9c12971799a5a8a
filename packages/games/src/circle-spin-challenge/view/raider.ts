/** The raiders in their saucers. The mouth of the gun is at the origin. */
import { at, range } from '@playloft/engine/rules';
import { disc, glow, ORIGIN, oval, type Pen, shape, xy } from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored } from '../../kits/arcade/view/toon';
import { HUES } from './ring';

const RAIDERS = [
  {
    hull: '#8f9bd1',
    skin: '#6fe06a',
    eyes: [0],
    hat: 'M-13-49Q0-66 13-49zM-17-49H17V-46H-17z',
    trim: '#ff4d6d',
  },
  {
    hull: '#5fb0e6',
    skin: '#e6f4ff',
    eyes: [-6, 6],
    hat: 'M-12-46Q-22-50-19-62Q-14-53-6-51H6Q14-53 19-62Q22-50 12-46z',
    trim: '#ffe2b8',
  },
  {
    hull: '#c45ad9',
    skin: '#ff9ab8',
    eyes: [-9, 9, 0],
    hat: 'M-12-47L-15-61L-7-55L0-64L7-55L15-61L12-47z',
    trim: '#ffd22e',
  },
];

export function drawRaider(pen: Pen, rank: number, hurt: boolean): void {
  const { hull, skin, eyes, hat, trim } = at(RAIDERS, rank);
  glow(pen, ORIGIN, 30, trim, 0.7);
  mirrored(pen, () => shape(pen, 'M34-16L58-34L62-12L48 2z', lit(pen, trim, 60, 2)));
  shape(pen, 'M-14-10H14L9 3H-9z', lit(pen, '#4a4a75', 14, 2));
  oval(pen, xy(0, -34), 18, 16, lit(pen, skin, 18, 1.6, xy(0, -34)));
  for (const x of eyes) drawEye(pen, xy(x, -38), 8 - 1.4 * eyes.length, xy(0, hurt ? -1 : 1));
  shape(pen, hurt ? 'M-4-27Q0-33 4-27z' : 'M-8-29Q0-24 8-30', { stroke: INK, width: 2 });
  shape(pen, 'M-28-22C-30-58 30-58 28-22z', { fill: '#bfeaff33', stroke: '#dff6ffb0', width: 1.5 });
  shape(pen, hat, lit(pen, trim, 14, 1.5, xy(0, -54)));
  shape(
    pen,
    'M-54-14Q-42-25-26-24Q0-20 26-24Q42-25 54-14Q0 4-54-14z',
    lit(pen, hull, 24, 2, xy(0, -15)),
  );
  for (const lamp of range(5)) {
    const fill = at(HUES, lamp).color;
    disc(pen, xy(16 * (lamp - 2), -13 - Math.abs(lamp - 2)), 3.4, { fill, stroke: INK, width: 1 });
  }
}
