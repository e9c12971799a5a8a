/** The cooks and their customers: heads about 60 units across, with shoulders below. */
import { at, range } from '@playloft/engine/rules';
import { darken, disc, oval, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Cook } from '../state';

type Folk = Cook | 'hedgehog' | 'mouse' | 'owl' | 'mole';

interface Looks {
  fur: string;
  clothes: string;
  behind(pen: Pen, fur: string): void;
  markings(pen: Pen): void;
}

const CREAM = '#fff3df';
const HEAD = 'M0-25c18 0 29 13 29 28 0 14-14 21-29 21s-29-7-29-21c0-15 11-28 29-28z';

const roundEars =
  (radius: number) =>
  (pen: Pen, fur: string): void =>
    mirrored(pen, () => {
      disc(pen, xy(22, -21), radius, outlined(fur, 2));
      disc(pen, xy(22, -21), radius * 0.6, '#ffb3bd');
    });
const pointedEars = (pen: Pen, fur: string): void =>
  mirrored(pen, () => {
    shape(pen, 'M8-22L25-44q7 18 1 32z', outlined(fur, 2));
    shape(pen, 'M15-22l8-12q2 8 0 15z', darken(fur, 0.5));
  });
const muzzle = (pen: Pen): void => oval(pen, xy(0, 12), 15, 10.5, CREAM);

const LOOKS: Record<Folk, Looks> = {
  badger: {
    fur: '#f4efe8',
    clothes: '#e0453a',
    behind: (pen) => roundEars(8)(pen, '#4a4660'),
    markings: (pen) =>
      mirrored(pen, () => shape(pen, 'M8-24q10 2 14 9q3 18-14 28q-5-14 0-37z', '#4a4660')),
  },
  bee: {
    fur: '#ffcf33',
    clothes: '#4a3a2a',
    behind: (pen) =>
      mirrored(pen, () => {
        oval(pen, xy(32, 16), 15, 10, outlined('#d9f4ff', 1.4));
        shape(pen, 'M14-20q4-14 14-15', { stroke: INK, width: 2.2 });
        disc(pen, xy(28, -35), 4, INK);
      }),
    markings: (pen) => shape(pen, 'M-21-15q21-7 42 0l-5-5q-16-6-32 0z', '#4a3a2a'),
  },
  squirrel: {
    fur: '#b8683a',
    clothes: '#4f9d69',
    behind(pen, fur) {
      shape(pen, 'M22 40q30-4 20-38q-4-16 8-20q-32-8-28 26z', lit(pen, fur, 40, 2));
      pointedEars(pen, fur);
    },
    markings: muzzle,
  },
  fox: {
    fur: '#ff7f2a',
    clothes: '#3f6fd8',
    behind: pointedEars,
    markings: (pen) => mirrored(pen, () => shape(pen, 'M0 9q12 0 28-3q-3 16-28 17z', CREAM)),
  },
  hedgehog: {
    fur: '#f2d3a7',
    clothes: '#4f9d69',
    behind(pen) {
      for (const spine of range(11)) {
        placed(pen, { angle: (spine - 5) * 0.36 }, () =>
          shape(pen, 'M-10-20L0-41 10-20z', outlined(spine % 2 ? '#7a4f33' : '#956240', 1.5)),
        );
      }
    },
    markings: (pen) => shape(pen, 'M-22-15q22-20 44 0q-14-2-22 5q-8-7-22-5z', '#956240'),
  },
  mouse: { fur: '#c3bdd4', clothes: '#f06fa0', behind: roundEars(16), markings: muzzle },
  owl: {
    fur: '#a9764f',
    clothes: '#7b5cd6',
    behind: (pen, fur) =>
      mirrored(pen, () => shape(pen, 'M10-22l19-12q2 12-3 22z', outlined(fur, 2))),
    markings: (pen) => mirrored(pen, () => disc(pen, xy(12, -1), 12.5, CREAM)),
  },
  mole: {
    fur: '#6f6a8a',
    clothes: '#f2b632',
    behind: (pen) => shape(pen, 'M-4-24l-3-8M1-24v-10M5-24l4-7', { stroke: '#4a4660', width: 2 }),
    markings(pen) {
      oval(pen, xy(0, 12), 12, 9, '#ffc4c9');
      mirrored(pen, () => disc(pen, xy(12, -2), 9.5, { stroke: '#f2b632', width: 2 }));
    },
  },
};

const CUSTOMERS: Folk[] = ['hedgehog', 'mouse', 'owl', 'mole'];

export function customerAt(place: number): Folk {
  return at(CUSTOMERS, place % CUSTOMERS.length);
}

export function drawFolk(pen: Pen, folk: Folk, isGlad: boolean): void {
  const looks = LOOKS[folk];
  looks.behind(pen, looks.fur);
  shape(pen, 'M-27 50q-2-30 27-30t27 30z', lit(pen, looks.clothes, 28, 2, xy(0, 34)));
  shape(pen, 'M-11 23l11 12 11-12z', outlined(CREAM, 1.2));
  shape(pen, HEAD, lit(pen, looks.fur, 44, 2));
  looks.markings(pen);
  mirrored(pen, (side) => {
    oval(pen, xy(20, 9), 4.5, 3, '#ff7f9070');
    drawEye(pen, xy(12, -2), isGlad ? 5.6 : 4.8, xy(0.3 * side, isGlad ? -0.6 : 0.2));
  });
  if (folk === 'owl')
    return shape(pen, isGlad ? 'M-5 6h10L0 19z' : 'M-4 6h8L0 15z', outlined('#ffb02e', 1.2));
  if (isGlad) shape(pen, 'M-7 13h14q-2 9-7 9t-7-9z', outlined('#c2304d', 1.2));
  else shape(pen, 'M-6 14q3 3 6-1q3 4 6 1', { stroke: INK, width: 1.5 });
  if (folk !== 'bee') oval(pen, xy(0, 8.5), 4.4, 3.2, INK);
}

export function drawCook(pen: Pen, cook: Cook, isGlad: boolean): void {
  drawFolk(pen, cook, isGlad);
  shape(
    pen,
    'M-13-22v-8a8 8 0 0 1-1-15a10 10 0 0 1 14-5a10 10 0 0 1 14 5a8 8 0 0 1-1 15v8q-13-4-26 0z',
    lit(pen, '#ffffff', 70, 1.6),
  );
}

export function drawCookPortrait(pen: Pen, value: string): void {
  placed(pen, { y: 4, scale: 0.9 }, () => drawCook(pen, value as Cook, true));
}

export function drawPaw(pen: Pen, cook: Cook): void {
  oval(pen, xy(0, 0), 6.5, 5.5, outlined(cook === 'badger' ? '#4a4660' : LOOKS[cook].fur, 1.4));
}
