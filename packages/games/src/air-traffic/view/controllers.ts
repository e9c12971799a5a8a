import { arc, box, disc, ORIGIN, oval, type Pen, rect, shape, xy } from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { type Controller, CONTROLLERS } from '../state';

const BIRDS: Record<Controller, { feathers: string; face: string; beak: string; bill: string }> = {
  puffin: {
    feathers: '#3a3d5c',
    face: '#ffffff',
    beak: '#ff6a2a',
    bill: 'M-11 4Q0-6 11 4Q8 22 0 27Q-8 22-11 4z',
  },
  toucan: {
    feathers: '#2a2840',
    face: '#ffe45c',
    beak: '#4fd06a',
    bill: 'M-10 0Q30-12 42 26Q20 16-8 20z',
  },
  owl: { feathers: '#a8703f', face: '#f7e0b8', beak: '#ffb21f', bill: 'M-6 5H6L0 19z' },
  pelican: {
    feathers: '#e9eef7',
    face: '#ffffff',
    beak: '#ffb84d',
    bill: 'M-16 5Q0-3 16 5Q22 40 0 42Q-22 40-16 5z',
  },
};

/** A bird in a headset, in a square of 100. */
export function drawController(pen: Pen, value: string): void {
  const { feathers, face, beak, bill } =
    BIRDS[CONTROLLERS.find((name) => name === value) ?? 'puffin'];
  disc(pen, ORIGIN, 35, lit(pen, feathers, 35, 2.4));
  mirrored(pen, () => oval(pen, xy(14, 1), 16, 20, face));
  for (const x of [-15, 15]) drawEye(pen, xy(x, -4), value === 'owl' ? 10 : 7);
  shape(pen, bill, lit(pen, beak, 24, 2, xy(0, 12)));
  arc(pen, ORIGIN, 38, [Math.PI, 0], { stroke: '#e8402f', width: 6 });
  shape(pen, 'M-38 8Q-36 30-18 30', { stroke: INK, width: 2.5 });
  disc(pen, xy(-18, 30), 4.5, outlined('#e8402f', 1.5));
  mirrored(pen, () => box(pen, rect(32, -12, 12, 25), 6, outlined('#ff5a45', 2)));
}
