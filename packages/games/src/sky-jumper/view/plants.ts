/** Each plant's top is at the origin, and it is about 76 units wide. */
import { range, TAU } from '@playloft/engine/rules';
import { darken, line, oval, type Pen, placed, shape, star, xy } from '@playloft/engine/stage';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Bloom, Plant } from '../state';

export const PETALS: Record<Bloom, string> = {
  daisy: '#ffd93b',
  tulip: '#ff4d7a',
  bell: '#6f7bff',
};
const GREEN = '#2f9e55';

function fan(pen: Pen, count: number, spread: number, y: number, paint: () => void): void {
  const outsideIn = range(count)
    .map((one) => one - (count - 1) / 2)
    .toSorted((one, other) => Math.abs(other) - Math.abs(one));
  for (const place of outsideIn) placed(pen, { y, angle: place * spread }, paint);
}

const PAINTERS: Record<Plant, (pen: Pen) => void> = {
  daisy(pen) {
    placed(pen, { y: 7, scale: xy(1, 0.42) }, () =>
      fan(pen, 12, TAU / 12, 0, () => oval(pen, xy(0, -25), 8, 15, outlined('#fffdf2', 1.4))),
    );
    oval(pen, xy(0, 4), 17, 8, lit(pen, PETALS.daisy, 14, 1.4));
  },
  tulip(pen) {
    shape(
      pen,
      'M-37-3q12 0 19 7q8-9 18-9t18 9q7-7 19-7q-2 29-37 29T-37-3z',
      lit(pen, PETALS.tulip, 32, 1.6, xy(0, 10)),
    );
    mirrored(pen, () =>
      shape(pen, 'M18 4Q16 20 2 26', { stroke: darken(PETALS.tulip, 0.35), width: 1.4 }),
    );
  },
  bell(pen) {
    line(pen, [xy(-36, 0), xy(36, 0)], darken(GREEN, 0.3), 6);
    line(pen, [xy(-36, -0.5), xy(36, -0.5)], '#7fd45a', 3.5);
    for (const x of [-25, 25, 0])
      placed(pen, { x, y: 2 }, () =>
        shape(
          pen,
          'M0 0q10 0 10 13l4 8-8-2-6 5-6-5-8 2 4-8q0-13 10-13z',
          lit(pen, PETALS.bell, 14, 1.3, xy(0, 10)),
        ),
      );
  },
  clock(pen) {
    oval(pen, xy(0, 12), 36, 16, '#ffffff70');
    placed(pen, { y: 14, scale: xy(1, 0.52) }, () =>
      fan(pen, 15, TAU / 15, 0, () => {
        shape(pen, 'M0 0V-30', { stroke: '#8f9ab8', width: 1 });
        star(
          pen,
          xy(0, -31),
          8,
          { fill: '#ffffff', stroke: '#8f9ab8', width: 0.7 },
          { points: 6, waist: 0.35 },
        );
      }),
    );
    oval(pen, xy(0, 14), 6, 4, '#a8824a');
  },
  toadstool(pen) {
    shape(pen, 'M-10 14l20 5-20 5 20 5', { stroke: '#fff3df', width: 5 });
    shape(pen, 'M-36 13Q-30-8 0-8T36 13Q0 21-36 13z', lit(pen, '#f0552a', 30, 1.6));
    for (const [x, y, radius] of [
      [-20, 7, 5],
      [0, 0, 6.5],
      [19, 8, 5],
    ] as const)
      oval(pen, xy(x, y), radius, radius * 0.7, '#fff8ea');
  },
  thistle(pen) {
    fan(pen, 9, 0.34, 16, () => shape(pen, 'M-4-6L0-31 4-6z', outlined('#8f2fb8', 1.2)));
    star(pen, xy(0, 15), 18, lit(pen, '#46604f', 16, 1.4, xy(0, 15)), { points: 10, waist: 0.68 });
    mirrored(pen, () => shape(pen, 'M2 14l8-4q0 7-8 4z', '#ffe14d'));
  },
};

export function drawPlant(pen: Pen, plant: Plant): void {
  shape(pen, 'M0 14q2 16-5 26', { stroke: GREEN, width: 3.5 });
  shape(pen, 'M-2 34q10-9 18-2q-8 8-18 2z', outlined('#5fc455', 1));
  PAINTERS[plant](pen);
}
