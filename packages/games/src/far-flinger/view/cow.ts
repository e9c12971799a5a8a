import { ORIGIN, oval, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

const COATS: Record<string, readonly [hide: string, patches: string]> = {
  buttercup: ['#fffaf0', '#3a3050'],
  morag: ['#e0904a', '#a85a28'],
  bluebell: ['#cfe0ff', '#5a72d0'],
};

interface Outfit {
  spread?: number;
  hasWellies?: boolean;
  isStartled?: boolean;
}

/** She faces right, and stands 42 below the origin. `spread` is how far her wings are open. */
export function drawCow(
  pen: Pen,
  cow: string,
  { spread = 0, hasWellies, isStartled }: Outfit = {},
): void {
  const [hide, patches] = COATS[cow] ?? [INK, INK];
  shape(pen, 'M-38-8Q-54-14-56-2', { stroke: INK, width: 3 });
  oval(pen, xy(-57, 2), 5, 7, patches);
  for (const x of [24, 9, -11, -26]) {
    const hoof = xy(x + Math.sign(x) * 12 * spread, 36);
    drawLimb(pen, [xy(x, 14), hoof], hide, 8);
    placed(pen, hoof, () =>
      shape(
        pen,
        hasWellies ? 'M-5-10H5V-2Q11-1 10 6H-5z' : 'M-5-1H5L6 6H-6z',
        outlined(hasWellies ? '#f0443c' : '#5a4a60', 1.6),
      ),
    );
  }
  oval(pen, ORIGIN, 41, 29, lit(pen, hide, 46, 2.4));
  shape(
    pen,
    'M-34-14Q-24-26-12-27Q-6-14-18-8Q-28-2-34-14zM-10 12Q-2 0 10 8Q14 20 2 26Q-12 24-10 12z',
    patches,
  );
  placed(pen, { x: 2, y: -16, angle: -0.9 + 1.05 * spread, scale: 0.6 + 0.6 * spread }, () =>
    shape(
      pen,
      'M0 0Q-4-44-50-52Q-54-40-42-36Q-52-26-36-22Q-42-10-24-9Q-18 4 0 0z',
      lit(pen, '#ffd95e', 50, 2.2),
    ),
  );
  shape(pen, 'M26 12H36L39 25H23z', outlined('#ffc21f', 1.6));
  placed(pen, { x: 36, y: -12 }, () => {
    mirrored(pen, () => {
      shape(pen, 'M8-18Q14-24 13-33Q23-24 16-13z', outlined('#ffe9b8', 1.8));
      oval(pen, xy(24, -10), 9, 5.5, outlined(patches, 1.8));
    });
    oval(pen, ORIGIN, 21, 22, lit(pen, hide, 26, 2.2));
    oval(pen, xy(5, 13), 20, 13, lit(pen, '#ffb3c2', 26, 2));
    for (const x of [-6, 10]) drawEye(pen, xy(x, -7), isStartled ? 7.5 : 6, xy(0.8, 0));
    for (const x of [0, 13]) oval(pen, xy(x, 9), 2, 2.8, '#b04a68');
    shape(pen, 'M-3 17q9 7 17 0', { stroke: '#b04a68', width: 2 });
  });
}

export function drawCowPortrait(pen: Pen, cow: string): void {
  placed(pen, { x: -3, y: 3, scale: 0.72 }, () => drawCow(pen, cow, { spread: 0.6 }));
}
