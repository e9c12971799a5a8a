import { paired, part } from '@playloft/engine/3d';
import type { Pen } from '@playloft/engine/stage';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import { carOf, type CarStyle } from '../../kits/racing/view/cars';
import type { CarId } from '../state';

const BOWL = [
  part('dome', '#e5303f', [1.5, 1.4, 1.5], [-0.2, 2.9, 0], { turn: [Math.PI, 0, 0], glow: 0.4 }),
  part('pebble', '#ffe9a8', [1.4, 0.5, 1.4], [-0.2, 2.9, 0], { glow: 0.5 }),
  ...paired(part('box', '#8a5a3a', [1.7, 0.07, 0.07], [-0.5, 3.3, 0.12], { turn: [0, 0, -0.6] })),
];

export const STYLES: Record<CarId, CarStyle> = {
  firefly: { body: 'coupe', paint: '#ffd21f', trim: '#ff3d6e' },
  plum: { body: 'hatch', paint: '#ff6fb5', trim: '#ffffff' },
  thunder: {
    body: 'muscle',
    paint: '#2f7bff',
    trim: '#ffffff',
    extras: [part('cushion', '#d5dcec', [0.8, 0.5, 0.7], [1.2, 1.2, 0])],
  },
  noodle: { body: 'van', paint: '#fff3dc', trim: '#e5303f', extras: BOWL },
  dragon: { body: 'wedge', paint: '#19d69a', trim: '#ffb01f' },
};

export function drawCar(pen: Pen, value: string): void {
  drawLikeness(pen, carOf(STYLES[value in STYLES ? (value as CarId) : 'firefly']));
}
