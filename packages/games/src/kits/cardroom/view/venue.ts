/** A place to play: what lies behind the rivals, and the table's own stuff. */
import { range, TAU } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  fade,
  lighten,
  linear,
  oval,
  type Paint,
  type Pen,
  placed,
  radial,
  rect,
  type Rect,
  type Size,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawWornCloth } from '../../looks/view/worn';
import type { Layout } from './layout';

export interface Venue {
  /** The colours of the table's top and of its rim. */
  top: string;
  rim: string;
  /** Fills `view`, whose foot the table hides. */
  paint(this: void, pen: Pen, view: Rect): void;
}

/** Paints the grain, weave or print of a table's top, over its colour. */
export type Surface = (pen: Pen, area: Rect, layout: Layout) => void;

const RIM = 14;
const SHADE = '#0a0618';

export function paintSetting(pen: Pen, area: Rect, { table }: Layout, venue: Venue): void {
  const isWide = area.width > area.height;
  const depth = table.centre.y - table.radiusY * (isWide ? 0.5 : 0.74);
  box(pen, area, 0, darken(venue.rim, 0.75));
  venue.paint(pen, { ...area, height: depth - area.y });
}

export function paintTable(
  pen: Pen,
  area: Rect,
  layout: Layout,
  { top, rim }: Venue,
  surface: Surface,
): void {
  const { centre, radiusX, radiusY } = layout.table;
  const ring = (inset: number, paint: Paint): void =>
    oval(pen, centre, radiusX - inset, radiusY - inset, paint);
  const sheen = [darken(rim, 0.2), lighten(rim, 0.3), rim, darken(rim, 0.35)];
  const fill = linear(pen, xy(area.x, 0), xy(area.x + area.width, 0), sheen);
  ring(-3, fade(SHADE, 0.25));
  ring(0, { fill, stroke: darken(rim, 0.6), width: 1.5 });
  ring(3, { stroke: fade('#ffffff', 0.3), width: 1.5 });
  ring(8, { stroke: fade(darken(rim, 0.6), 0.35), width: 0.9, dash: [60, 12, 24, 9] });
  ring(RIM, top);
  placed(pen, {}, () => {
    // The ring just painted is still the pen's path.
    pen.clip();
    if (!drawWornCloth(pen, area, 210)) surface(pen, area, layout);
    const lamp = [fade('#fff3d0', 0.14), fade(SHADE, 0.08), fade(SHADE, 0.55)];
    box(pen, area, 0, radial(pen, centreOf(layout.cloth), Math.max(radiusX, radiusY) * 1.05, lamp));
  });
  ring(RIM + 3, { stroke: fade(SHADE, 0.22), width: 6 });
  ring(RIM, { stroke: lighten(rim, 0.45), width: 1.4 });
}

/** Paints a motif all over an area, with every other row moved half a step. */
export function printOver(pen: Pen, area: Rect, gap: number, paint: (index: number) => void): void {
  const columns = Math.ceil(area.width / gap) + 2;
  for (const index of range(columns * (Math.ceil(area.height / gap) + 1))) {
    const row = Math.floor(index / columns);
    const x = area.x + ((index % columns) - (row % 2) / 2) * gap;
    placed(pen, { x, y: area.y + row * gap }, () => paint(index));
  }
}

/** Paints a motif so many times round the origin. */
export function rosette(pen: Pen, count: number, paint: (index: number) => void): void {
  for (const index of range(count))
    placed(pen, { angle: (index * TAU) / count }, () => paint(index));
}

/** A venue as the ground of a cover, darkened towards the top for the title's sake. */
export function paintCoverGround(
  pen: Pen,
  size: Size,
  { paint }: Pick<Venue, 'paint'>,
  tint: string,
): void {
  const zoom = 2.8;
  placed(pen, { scale: zoom }, () => paint(pen, rect(0, 0, size.width / zoom, size.height / zoom)));
  const wash = [fade(tint, 0.5), fade(tint, 0.1), fade(tint, 0.6)];
  box(pen, wholeOf(size), 0, linear(pen, xy(0, 0), xy(0, size.height), wash));
}
