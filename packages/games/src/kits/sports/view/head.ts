/** An athlete's head, of radius 14, from the front or from behind. */
import { disc, ORIGIN, oval, type Pen, shape, xy } from '@playloft/engine/stage';
import { drawEye, INK, lit, outlined } from '../../arcade/view/toon';

export type Face = 'away' | 'stern' | 'glad' | 'glum';
export type Haircut = keyof typeof FRINGES;

export interface Features {
  skin: string;
  hair: string;
  cut: Haircut;
}

export const SKINS = ['#ffd2a8', '#e8a877', '#b9784a', '#8a5532'];

/** Each outline runs over the crown from the left ear to the right. */
const FRINGES = {
  spikes: 'M-14 1Q-18-10-11-14L-11-20-4-16 1-23 5-16 12-19 11-13Q18-9 14 1',
  quiff: 'M-14 1Q-18-14-6-16Q4-25 15-18Q12-15 12-12Q16-8 14 1',
  curls:
    'M-14 3a6 6 0 0 1-3-10a7 7 0 0 1 6-10a8 8 0 0 1 11-3a8 8 0 0 1 11 3a7 7 0 0 1 6 10a6 6 0 0 1-3 10',
  knot: 'M-14 1Q-17-14-4-16a6 6 0 1 1 8 0Q17-14 14 1',
};
const HAIRLINE = 'Q11-9 4-8Q-8-11-13-2z';
const NAPE = 'Q12 9 5 10L0 12-5 10Q-12 9-14 2z';
const BROWS = {
  stern: 'M-10-6L-2-3.5M10-6L2-3.5M-3.5 8.5Q0 7 3.5 8.5',
  glad: 'M-9 1Q-5.5-5-2 1M9 1Q5.5-5 2 1',
  glum: 'M-9-3L-3-6M9-3L3-6M-9 1Q-6 4-2.5 1M9 1Q6 4 2.5 1M-4 10Q0 5.5 4 10',
};

export function drawHead(pen: Pen, { skin, hair, cut }: Features, face: Face): void {
  for (const x of [-14, 14]) disc(pen, xy(x, 2.5), 3.3, outlined(skin, 1.2));
  disc(pen, ORIGIN, 14, lit(pen, skin, 22, 1.3));
  shape(pen, FRINGES[cut] + (face === 'away' ? NAPE : HAIRLINE), lit(pen, hair, 30, 1.3));
  if (face === 'away') return shape(pen, 'M-9-7q2-5 8-6', { stroke: '#ffffff40', width: 2 });
  for (const x of [-8.5, 8.5]) oval(pen, xy(x, 6), 2.6, 1.7, '#ff5d5d40');
  if (face === 'stern') for (const x of [-5.4, 5.4]) drawEye(pen, xy(x, 0.5), 3.2, xy(0, 0.5));
  shape(pen, BROWS[face], { stroke: INK, width: 1.6 });
  if (face !== 'glad') return;
  shape(pen, 'M-6 4H6Q5 12 0 12T-6 4z', { fill: '#8c1f3a', stroke: INK, width: 1 });
  shape(pen, 'M-5 4.5H5L4.5 7H-4.5z', '#ffffff');
}
