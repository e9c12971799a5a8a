/** A pet and its feelings. It is drawn round the middle of its head, with its feet at 46. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';
import { disc, ORIGIN, oval, type Pen, placed, pulse, shape, xy } from '@playloft/engine/stage';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { HEART } from '../../kits/gauges/view/gauges';
import type { Pet } from '../rules';
import { BREEDS } from './breeds';
import { OUTFIT_ART } from './things';

export interface Feeling {
  face: 'calm' | 'glad' | 'eager' | 'chewing' | 'adoring' | 'asleep';
  gaze: Vec;
  timeMs: number;
}

/** Where mud and foam lie. */
export const SPOT_PLACES = [
  xy(-13, -13),
  xy(13, -14),
  xy(-18, 11),
  xy(18, 11),
  xy(-8, 27),
  xy(9, 28),
];

function drawEyes(pen: Pen, { face, gaze, timeMs }: Feeling): void {
  for (const x of [-10.5, 10.5]) {
    oval(pen, xy(x * 1.62, 7.5), 3.6, 2.3, '#ff6a8a60');
    placed(pen, { x, y: -1.5 }, () => {
      if (face === 'adoring')
        return placed(pen, { scale: 0.56 }, () => shape(pen, HEART, outlined('#ff3f70', 1)));
      if (face === 'asleep' || timeMs % 3600 > 3470)
        return shape(pen, 'M-4 0Q0 4 4 0', { stroke: INK, width: 1.3 });
      if (face === 'glad' || face === 'chewing')
        return shape(pen, 'M-4 2Q0-4 4 2', { stroke: INK, width: 1.4 });
      const size = face === 'eager' ? 1.15 : 1;
      oval(pen, ORIGIN, 5 * size, 5.6 * size, { fill: '#ffffff', stroke: INK, width: 0.5 });
      placed(pen, { ...gaze, scale: size }, () => {
        oval(pen, ORIGIN, 3.9, 4.4, '#33203f');
        disc(pen, xy(-1.3, -1.7), 1.5, '#ffffff');
        disc(pen, xy(1.4, 1.6), 0.7, '#ffffff');
      });
    });
  }
}

function drawMouth(pen: Pen, { face, timeMs }: Feeling): void {
  if (face === 'calm' || face === 'asleep')
    return shape(pen, 'M-5 10Q-2.5 13.5 0 10Q2.5 13.5 5 10', { stroke: INK, width: 1 });
  const gape =
    face === 'chewing' ? 0.25 + 0.5 * pulse(timeMs, 340) : face === 'eager' ? 1.25 : 0.85;
  placed(pen, { y: 10, scale: xy(1, gape) }, () => {
    shape(pen, 'M-5.5 0Q0 1 5.5 0C5.5 10-5.5 10-5.5 0z', outlined('#8a2040', 0.7));
    oval(pen, xy(0, 5.3), 3, 2, '#ff8aa0');
  });
}

export function drawPet(pen: Pen, { pet, mud, foam, worn }: Pet, feeling: Feeling): void {
  const { fur, belly, tail, ear, marks } = BREEDS[pet];
  const { face, gaze, timeMs } = feeling;
  const wag = Math.sin(timeMs / (face === 'calm' ? 380 : face === 'asleep' ? 1400 : 110));
  const isCheering = face === 'adoring' || face === 'eager';
  tail(pen, wag);
  shape(pen, 'M-11 14C-24 28-20 45 0 45S24 28 11 14z', lit(pen, fur, 34, 0.9, xy(0, 28)));
  oval(pen, xy(0, 33), 10.5, 10.5, belly);
  mirrored(pen, () => {
    oval(pen, xy(12, 44), 7.5, 4.2, outlined(fur, 0.8));
    placed(pen, { x: 12, y: 22, angle: isCheering ? -1.5 + 0.2 * wag : -0.1 }, () =>
      oval(pen, xy(0, 6), 4, 7.5, outlined(fur, 0.8)),
    );
  });
  if (worn.includes('scarf')) placed(pen, { y: 21, scale: 0.8 }, () => OUTFIT_ART.scarf(pen));
  placed(
    pen,
    {
      angle: face === 'asleep' ? 0.16 : 0.05 * gaze.x + 0.025 * wag,
      y: 0.6 * Math.sin(timeMs / 620),
    },
    () => {
      mirrored(pen, () => ear(pen, wag));
      shape(
        pen,
        'M0-21C16-21 25-10 25 3C25 16 13 20 0 20S-25 16-25 3C-25-10-16-21 0-21z',
        lit(pen, fur, 40, 0.9),
      );
      marks(pen, wag);
      drawEyes(pen, feeling);
      drawMouth(pen, feeling);
      for (const outfit of worn.filter((one) => one !== 'scarf'))
        placed(
          pen,
          { y: outfit === 'glasses' ? -1.5 : -26, scale: outfit === 'glasses' ? 0.9 : 0.7 },
          () => OUTFIT_ART[outfit](pen),
        );
    },
  );
  for (const spot of mud)
    placed(pen, { ...at(SPOT_PLACES, spot), angle: spot }, () =>
      shape(pen, 'M-4-1Q-4-5 0-3Q5-5 4 0Q6 4 1 3Q-4 6-4-1zM5 5h1v1h-1z', '#7a4a2ac8'),
    );
  for (const spot of foam)
    for (const bubble of range(5))
      disc(
        pen,
        vec.add(at(SPOT_PLACES, spot), vec.fromAngle(spot + 1.3 * bubble, 3.6)),
        3 + (bubble % 2) + 0.3 * Math.sin(timeMs / 300 + bubble),
        { fill: '#ffffff', stroke: '#a8d8f5', width: 0.4 },
      );
}
