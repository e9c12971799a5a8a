/** Cloth with a pool of light, and the marks on it where cards belong. */
import { range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  fade,
  inset,
  lighten,
  type Pen,
  radial,
  type Rect,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawWornCloth } from '../../looks/view/worn';
import { drawPip } from './faces';

export function drawFelt(pen: Pen, area: Rect, color: string): void {
  if (drawWornCloth(pen, area, Math.min(area.width, area.height) / 1.7)) return;
  const lamp = xy(area.x + area.width * 0.45, area.y + area.height * 0.4);
  const reach = Math.max(area.width, area.height) * 0.8;
  box(pen, area, 0, radial(pen, lamp, reach, [lighten(color, 0.1), color, darken(color, 0.55)]));
  const spacing = Math.min(area.width, area.height) / 8;
  for (const row of range(Math.ceil(area.height / spacing) + 1)) {
    for (const column of range(Math.ceil(area.width / spacing) + 1)) {
      const spot = xy(area.x + (column + (row % 2) / 2) * spacing, area.y + row * spacing);
      drawPip(pen, (column + 2 * row) % 4, spot, spacing / 6, fade('#000000', 0.055));
    }
  }
}

export function drawSlot(pen: Pen, area: Rect, mark = ''): void {
  const stroke = fade('#ffffff', 0.28);
  box(pen, inset(area, 1), area.width / 10, { fill: fade('#000000', 0.16), stroke, width: 1.5 });
  const size = area.width * (mark.length > 1 ? 0.27 : 0.55);
  text(pen, mark, centreOf(area), { size, color: fade('#ffffff', 0.45) });
}

/** Lights a card or a place that can be chosen. */
export function drawHalo(pen: Pen, area: Rect, opacity = 1): void {
  const stroke = fade('#ffd23f', opacity);
  box(pen, inset(area, -1.5), area.width / 8, { stroke, width: 3 });
}
