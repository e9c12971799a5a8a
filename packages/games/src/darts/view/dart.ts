import { vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  lighten,
  line,
  linear,
  type Pen,
  placed,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { INK, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Flights } from '../state';

export const FLIGHTS: Record<Flights | 'rival', readonly [string, string]> = {
  gull: ['#2f8df5', '#ffffff'],
  flame: ['#ff7a1a', '#ffe14d'],
  mermaid: ['#19d3b5', '#c58cff'],
  captain: ['#232a5c', '#ffc928'],
  rival: ['#ff4f8b', '#ffe3ee'],
};

/** Its point is at the origin, and its tail 100 units up. */
export function drawDart(pen: Pen, [color, trim]: readonly [string, string]): void {
  const brass = linear(pen, xy(-5, 0), xy(5, 0), ['#fff0b0', '#d9a032', '#7a4d12']);
  shape(pen, 'M0 0L-1.4-20H1.4z', { fill: '#e6ebf5', stroke: INK, width: 0.7 });
  box(pen, rect(-2, -82, 4, 34), 2, outlined(darken(color, 0.3), 1));
  shape(pen, 'M0-17Q-5-21-4.6-34L-3.4-52H3.4L4.6-34Q5-21 0-17z', {
    fill: brass,
    stroke: INK,
    width: 1,
  });
  for (const y of [-28, -33, -38, -43]) line(pen, [xy(-4, y), xy(4, y)], '#6b420f', 0.9);
  mirrored(pen, (side) => {
    shape(
      pen,
      'M0-66L15-83V-101L0-95z',
      outlined(side < 0 ? lighten(color, 0.15) : darken(color, 0.15), 1.2),
    );
    shape(pen, 'M.5-79L14.4-91V-96L.5-86z', trim);
  });
  line(pen, [xy(0, -68), xy(0, -99)], INK, 1.6);
}

/** In the board: foreshortened, with its tail towards the thrower and its shadow beyond. */
export function drawStuckDart(
  pen: Pen,
  spot: Vec,
  colors: readonly [string, string],
  quiver = 0,
): void {
  line(pen, [spot, vec.add(spot, xy(22, 34))], '#0a041850', 4);
  const angle = 0.45 + spot.x / 700 + quiver;
  placed(pen, { ...spot, angle, scale: xy(1, 0.74) }, () => drawDart(pen, colors));
}

export function drawFlightPortrait(pen: Pen, value: string): void {
  const [, colors = FLIGHTS.gull] = Object.entries(FLIGHTS).find(([name]) => name === value) ?? [];
  placed(pen, { x: -36, y: 38, angle: 0.72 }, () => drawDart(pen, colors));
}
