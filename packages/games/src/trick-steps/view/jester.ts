import { disc, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';

const COSTUMES: Record<string, readonly [string, string]> = {
  motley: ['#8f5ae0', '#ffc21f'],
  emerald: ['#1fae6a', '#ff6a8a'],
  gold: ['#ffc21f', '#fff6e6'],
};

/** She stands on the origin, about 60 tall with her cap, and faces right. */
export function drawJester(pen: Pen, look: string, stride = 0, isStartled = false): void {
  const [main, trim] = COSTUMES[look] ?? [INK, INK];
  shape(pen, 'M-8-10Q-22-6-22-18q0-6-5-6', { stroke: '#f08aa0', width: 2.4 });
  for (const side of [-1, 1])
    drawLimb(
      pen,
      [
        xy(3 * side, -10),
        xy(3 * side + 7 * side * stride, -2),
        xy(3 * side + 7 * side * stride + 4, -2),
      ],
      side > 0 ? trim : main,
      4,
    );
  shape(pen, 'M-7-25H7L11-8L5-11L0-7L-5-11L-11-8z', lit(pen, main, 26, 1.4));
  shape(pen, 'M0-22l4 5l-4 5l-4-5z', trim);
  disc(pen, xy(-11, -39), 8.5, outlined('#c9c4dc', 1.4));
  disc(pen, xy(-11, -39), 5, '#ffb3c7');
  shape(pen, 'M-11-33Q-10-45 2-44Q10-43 20-31Q10-22-1-23Q-11-24-11-33z', outlined('#dcd8ec', 1.4));
  disc(pen, xy(20, -31), 2.6, outlined('#f0607a', 1));
  drawEye(pen, xy(6, -35), isStartled ? 5 : 3.8, xy(0.8, 0));
  shape(pen, 'M6-27q4 2 7-1', { stroke: INK, width: 1.2 });
  shape(pen, 'M-6-42Q-6-52-16-54Q-2-60 2-44z', outlined(main, 1.4));
  shape(pen, 'M0-43Q2-60 17-55Q9-52 9-41z', outlined(trim, 1.4));
  for (const bell of [xy(-16, -53), xy(17, -54)]) disc(pen, bell, 2.8, outlined('#ffe14d', 1));
}

export function drawJesterPortrait(pen: Pen, look: string): void {
  placed(pen, { y: 44, scale: 1.5 }, () => drawJester(pen, look));
}
