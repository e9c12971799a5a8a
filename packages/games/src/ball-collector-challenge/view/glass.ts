/** The vessel's glass. Its parts are painted coat by coat, which joins them into one piece. */
import { vec } from '@playloft/engine/rules';
import {
  box,
  clipped,
  blend,
  darken,
  downward,
  type Fill,
  line,
  type Pen,
  placed,
  polygon,
  rect,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';
import { type Glass, PEG_RADIUS, ROOM, TUBE_RADIUS } from '../glass';
import type { Vessel } from '../vessel';
import { PALETTE } from './pieces';

const ABOVE_SPOUTS = rect(-100, -100, ROOM.width + 200, ROOM.spout + 100);

function coat(pen: Pen, { jars, tubes }: Glass, fill: Fill, thickness: number): void {
  for (const jar of jars)
    polygon(pen, jar, thickness > 0 ? { fill, stroke: fill, width: 2 * thickness } : fill);
  for (const tube of tubes) line(pen, tube, fill, 2 * (TUBE_RADIUS + thickness));
}

/** A streak of light inside each jar's upper left wall. */
function drawGlints(pen: Pen, { jars }: Glass): void {
  for (const jar of jars) {
    const centre = vec.scale(jar.reduce(vec.add), 1 / jar.length);
    const inner = jar.map((point) => vec.mix(point, centre, 0.2));
    polygon(pen, inner, '#ffffff0c');
    line(
      pen,
      inner.slice(Math.floor(jar.length * 0.68), Math.floor(jar.length * 0.92)),
      '#ffffff48',
      3.5,
    );
  }
}

export function drawGlass(pen: Pen, glass: Glass, inside: string, rim: string): void {
  const depth = downward(pen, rect(0, 0, 0, ROOM.spout), [blend(inside, rim, 0.1), inside]);
  coat(pen, glass, darken(inside, 0.45), 7.5);
  coat(pen, glass, darken(rim, 0.14), 6);
  placed(pen, xy(-0.9, -1.2), () => coat(pen, glass, '#ffffff', 4.2));
  coat(pen, glass, rim, 3);
  coat(pen, glass, depth, 0);
  drawGlints(pen, glass);
}

export function drawVessel(pen: Pen, { glass, cups }: Vessel, inside: string, rim: string): void {
  clipped(pen, ABOVE_SPOUTS, 0, () => drawGlass(pen, glass, inside, rim));
  for (const peg of glass.pegs) sphere(pen, peg, PEG_RADIUS + 0.5, rim);
  for (const { x } of cups)
    box(
      pen,
      rect(x - 29, ROOM.spout - 5, 58, 10),
      4,
      lit(pen, PALETTE.steel, 12, 1.4, xy(x, ROOM.spout)),
    );
}
