/** The gates, dyes, keyholes, portals and drains on a vessel's tubes. Each is drawn round the origin. */
import { range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  darken,
  disc,
  fade,
  glow,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  radial,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit } from '../../kits/arcade/view/toon';
import { FACTORS, type Station } from '../vessel';
import { drawEmblem, PALETTE, tintOf } from './pieces';

const RADIUS = 23;
export const PORTAL_COLORS = { portal: '#ff9a2e', outlet: '#35e0ff' };

function drawCollar(pen: Pen, color: string): void {
  glow(pen, ORIGIN, RADIUS * 1.6, color, 0.6);
  disc(pen, ORIGIN, RADIUS, { fill: fade(color, 0.4), stroke: darken(color, 0.68), width: 7.5 });
  disc(pen, ORIGIN, RADIUS, { stroke: color, width: 5 });
  arc(pen, ORIGIN, RADIUS, [3.4, 4.8], { stroke: lighten(color, 0.8), width: 1.6 });
}

/** A hungry mouth, so that nobody takes it for a place to send balls. */
function drawDrain(pen: Pen): void {
  disc(pen, ORIGIN, 28, lit(pen, '#8a5be0', 28, 1.8));
  disc(pen, xy(0, 1), 20, radial(pen, ORIGIN, 20, ['#05020f', '#05020f', '#5c1840']));
  for (const tooth of range(9)) {
    placed(pen, { y: 1, angle: (tooth * TAU) / 9 }, () =>
      polygon(pen, [xy(-4.5, 19.6), xy(4.5, 19.6), xy(0, 12.5)], '#ffffff'),
    );
  }
  for (const x of [-17, 17]) drawEye(pen, xy(x, -23), 6.5, xy(-x / 30, -0.6));
}

function drawPortal(pen: Pen, color: string): void {
  drawCollar(pen, color);
  disc(
    pen,
    ORIGIN,
    RADIUS - 3,
    radial(pen, ORIGIN, RADIUS, ['#ffffff', color, darken(color, 0.6)]),
  );
  for (const arm of range(4)) {
    const angle = (arm * TAU) / 4;
    arc(pen, vec.fromAngle(angle, 8), 10, [angle + 0.3, angle + 2.9], {
      stroke: '#ffffffc0',
      width: 2,
    });
  }
}

export function drawFitting(pen: Pen, { kind, colour }: Station): void {
  const factor = FACTORS[kind];
  if (factor) {
    drawCollar(pen, factor === 2 ? '#3ddc97' : '#ffb02e');
    text(pen, `×${factor}`, ORIGIN, { size: 22, weight: 700, outline: INK });
  }
  if (kind === 'dye') {
    drawCollar(pen, tintOf(colour, 0));
    shape(
      pen,
      'M0-17Q13-2 12 5a12 11 0 0 1-24 0Q-13-2 0-17z',
      lit(pen, tintOf(colour, 0), 14, 1.2),
    );
    placed(pen, { y: 4 }, () => drawEmblem(pen, colour, 0.7));
  }
  if (kind === 'keyhole') {
    drawCollar(pen, PALETTE.brass);
    shape(pen, 'M-3.5 0a7 7 0 1 1 7 0l3 13h-13z', { fill: INK, stroke: '#fff3b0', width: 1.6 });
  }
  if (kind === 'portal' || kind === 'outlet') drawPortal(pen, PORTAL_COLORS[kind]);
  if (kind === 'drain') drawDrain(pen);
}
