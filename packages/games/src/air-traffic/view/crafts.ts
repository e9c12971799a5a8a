/** Seen from above, each with its nose to the right. */
import { PI, range, vec } from '@playloft/engine/rules';
import {
  disc,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shape,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { MODELS } from '../islands';
import type { Move } from '../rules';
import type { Field, Model, State } from '../state';

export type SkyStage = Stage<State, Move>;

export const LIVERIES: Record<Field, string> = {
  strip: '#ffc21f',
  runway: '#ff4a55',
  pad: '#a96bff',
  lagoon: '#ff8fd0',
};

function drawAirframe(pen: Pen, wings: string, hull: string, color: string): void {
  mirrored(pen, () => shape(pen, wings, outlined(color, 1.3)));
  shape(pen, hull, lit(pen, '#ffffff', 26, 1.3));
}

/** These point up, to be mirrored. */
const AIRFRAMES: Record<Model, (pen: Pen, color: string) => void> = {
  prop: (pen, color) =>
    drawAirframe(
      pen,
      'M0-9H19q4 4 0 8L0 1zM0 11h8q2 3 0 5H0z',
      'M0-17q6 0 5 12L2 17h-4L-5-5q-1-12 5-12z',
      color,
    ),
  jet: (pen, color) =>
    drawAirframe(
      pen,
      'M0-9L23 7v4L0 4zM0 14l10 6v3L0 21zM9-5h4v8H9z',
      'M0-24q5 3 5 12V12L0 24-5 12V-12q0-9 5-12z',
      color,
    ),
  seaplane(pen, color) {
    mirrored(pen, () => oval(pen, xy(10, -3), 3, 14, outlined('#ffffff', 1.1)));
    drawAirframe(pen, 'M0-8H22v7H0zM0 12h9v5H0z', 'M0-16q6 0 5 12L2 18h-4L-5-4q-1-12 5-12z', color);
  },
  copter(pen, color) {
    mirrored(pen, () => line(pen, [xy(10, -10), xy(10, 7)], '#4a4660', 2));
    shape(
      pen,
      'M0-15q9 0 9 12q0 8-7 11v11h5v3H-7v-3h5V8q-7-3-7-11q0-12 9-12z',
      lit(pen, color, 18, 1.3),
    );
  },
  blimp(pen, color) {
    mirrored(pen, () => shape(pen, 'M0 16l13 9v6L0 27z', outlined('#ffffff', 1.2)));
    oval(pen, ORIGIN, 16, 29, lit(pen, color, 24, 1.4));
    oval(pen, ORIGIN, 6, 28, '#ffffffb0');
  },
};

export function drawCraft(pen: Pen, model: Model): void {
  placed(pen, { angle: PI / 2 }, () => {
    AIRFRAMES[model](pen, LIVERIES[MODELS[model].field]);
    if (model !== 'blimp')
      placed(pen, { y: model === 'jet' ? -16 : -9 }, () =>
        shape(pen, 'M-3.6 2q0-5 3.6-5t3.6 5z', '#2f6fc8'),
      );
  });
}

export function drawRotor(pen: Pen, model: Model, timeMs: number): void {
  if (model === 'copter') {
    disc(pen, xy(2, 0), 19, '#ffffff38');
    placed(pen, { x: 2, angle: timeMs / 70 }, () =>
      shape(pen, 'M-19 0H19M0-19V19', { stroke: '#35304a', width: 1.8 }),
    );
  } else if (model === 'prop' || model === 'seaplane') oval(pen, xy(18, 0), 1.6, 8, '#35304a90');
}

export function drawStorm(pen: Pen): void {
  for (const [shift, color] of [
    [4, '#3f3f6b'],
    [0, '#6a6a98'],
  ] as const)
    for (const puff of range(7))
      disc(pen, vec.add(vec.fromAngle(puff * 0.9, 27), xy(shift, shift)), 20 + (puff % 3), color);
  disc(pen, xy(-3, -4), 25, '#8585b0');
  shape(pen, 'M3-20L-10 3h8L-5 20 11-5H2z', outlined('#ffe14d', 1.3));
}

export function drawParachute(pen: Pen, color: string): void {
  shape(pen, 'M-13 0L0 15 13 0M0 0V15', { stroke: '#ffffff', width: 1 });
  shape(pen, 'M-14 0a14 13 0 0 1 28 0q-7-4-14 0q-7-4-14 0z', outlined(color, 1.1));
  disc(pen, xy(0, 17), 3.6, outlined('#ffd9ad', 1));
}
