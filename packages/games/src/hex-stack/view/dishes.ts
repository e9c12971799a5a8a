import { line, oval, type Pen, shape, star, xy } from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';

export const LESSONS = {
  lid: t('Serve as many as a lid shows to lift it'),
  pan: t('A frying pan turns a stack upside down'),
  gilded: t('The gold plate serves as few as six'),
};

export function drawPan(pen: Pen): void {
  line(pen, [xy(20, 14), xy(32, 27)], '#6a3a1a', 8);
  oval(pen, xy(0, 2), 32, 22, lit(pen, '#4a4860', 30, 1.4));
  oval(pen, xy(0, 2), 25, 16, '#28243a');
  shape(pen, 'M-8 10V-6M-13-1l5-5 5 5M8-6V10M3 5l5 5 5-5', { stroke: '#ffb060', width: 2.6 });
}

export function drawGilded(pen: Pen): void {
  oval(pen, xy(0, 2), 33, 23, lit(pen, '#ffc21f', 30, 1.4));
  oval(pen, xy(0, 2), 24, 15, { fill: '#ffe98a', stroke: '#c9801a', width: 1 });
  star(pen, xy(0, 2), 11, outlined('#ffb01f', 1));
}
