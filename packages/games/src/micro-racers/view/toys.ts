import type { Pen } from '@playloft/engine/stage';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import { carOf, type CarStyle } from '../../kits/racing/view/cars';
import type { ToyId } from '../state';

export const SPRING = 'M0 0a2 2 0 0 1 4 0a5 5 0 0 1-10 0a8 8 0 0 1 16 0a11 11 0 0 1-11 11';

export const STYLES: Record<ToyId, CarStyle> = {
  cherry: { body: 'muscle', paint: '#f2283f', trim: '#ffffff' },
  pea: { body: 'hatch', paint: '#2fc94d', trim: '#fff3b0' },
  tonker: { body: 'pickup', paint: '#ffb814', trim: '#25203f' },
  zip: { body: 'wedge', paint: '#2f7bff', trim: '#ff9ad5' },
};

export function drawToy(pen: Pen, value: string): void {
  drawLikeness(pen, carOf(STYLES[value in STYLES ? (value as ToyId) : 'cherry']));
}
