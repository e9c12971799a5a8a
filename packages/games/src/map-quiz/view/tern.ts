/** The tern, and the sky that she flies in. */
import {
  box,
  disc,
  downward,
  glow,
  type Pen,
  placed,
  type Rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { drawStars } from '../../kits/sports/view/horizons';

export function drawSky(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, ['#101848', '#27308a', '#6a4aa8']));
  drawStars(pen, area);
  sprinkle(area, 5, (spot, roll) =>
    glow(pen, spot, area.height * 0.4, roll > 0.5 ? '#3af0b0' : '#6a8aff', 0.22),
  );
}

/** She flies to the right, about 100 units long. `flap` swings from -1 to 1. */
export function drawTern(pen: Pen, flap: number): void {
  const wing = (x: number, color: string): void =>
    placed(pen, { x, y: -2, angle: -0.35 * flap }, () => {
      shape(pen, 'M12 2Q12-30-6-36L-42-52Q-30-30-18-22Q-16-8-12 2z', outlined(color, 1.6));
      shape(pen, 'M-42-52L-22-43L-29-33z', '#4a5478');
    });
  wing(14, '#b9c6e0');
  shape(pen, 'M-4 16l-6 9-6-1M4 17l-4 10-6 0', { stroke: '#f0402e', width: 2.6 });
  shape(
    pen,
    'M-54-12Q-30-2-8-6L20-10Q34 16 4 19Q-16 20-28 9L-54 10L-34 1z',
    lit(pen, '#ffffff', 60, 1.6),
  );
  shape(pen, 'M34-14L56-6L34-3z', outlined('#f0402e', 1.4));
  disc(pen, xy(23, -10), 15, outlined('#ffffff', 1.6));
  shape(pen, 'M7-8A16 16 0 0 1 37-17Q22-20 7-8z', INK);
  shape(pen, 'M12 1Q22 10 30 4L28 10Q18 14 10 7L-2 14L-3 7z', outlined('#ffb020', 1.2));
  drawEye(pen, xy(27, -11), 5, xy(0.5, 0.2));
  wing(-2, '#e4ebf8');
}
