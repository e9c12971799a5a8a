import { disc, ORIGIN, oval, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { pointsIn } from '../../kits/arcade/curves';
import { drawEye, INK, lit, outlined } from '../../kits/arcade/view/toon';

const PLUMAGES: Record<string, string> = {
  spotted: '#3a3a62',
  green: '#4fa845',
  golden: '#e8a020',
};

/** She stands on the origin, about 85 tall, and faces right. */
export function drawWoodpecker(pen: Pen, look: string, nod = 0): void {
  const back = PLUMAGES[look] ?? INK;
  shape(pen, 'M-12-16L-34 2L-20 1L-4-8z', outlined(back, 1.8));
  shape(pen, 'M-2-8V0H5M8-8V0H15', { stroke: '#f2a31f', width: 3 });
  oval(pen, xy(2, -28), 19, 23, lit(pen, '#fff3dc', 44, 1.8, xy(2, -28)));
  shape(pen, 'M-6-48Q10-34-2-16Q-10-8-20-10Q-24-36-6-48z', outlined(back, 1.8));
  for (const spot of pointsIn('-8,-34 -13,-25 -4,-25 -11,-16')) disc(pen, spot, 2, '#ffffff');
  placed(pen, { x: 5, y: -56, angle: nod }, () => {
    shape(pen, 'M10-10Q2-30-22-26L-13-19L-26-14L-14-9z', outlined('#f0364f', 1.8));
    shape(pen, 'M12-5L40 2L12 7z', outlined('#ffc93f', 1.6));
    disc(pen, ORIGIN, 16, lit(pen, back, 16, 1.8));
    oval(pen, xy(4, 5), 11, 8, '#fff3dc');
    drawEye(pen, xy(5, -3), 5.6, xy(0.6, 0.6));
  });
}

export function drawWoodpeckerPortrait(pen: Pen, look: string): void {
  placed(pen, { x: -4, y: 42 }, () => drawWoodpecker(pen, look));
}
