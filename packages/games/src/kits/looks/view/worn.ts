/** Looks that games of several kits share. Each says whether the player wears one, and so has had it painted. */
import type { Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  fade,
  inset,
  lookIn,
  type Pen,
  radial,
  type Rect,
  rectAround,
} from '@playloft/engine/stage';

/** `side` is that of one repeat of its pattern. `dimming` quietens it, where a print could pass for a ball. */
export function drawWornCloth(pen: Pen, area: Rect, side: number, dimming = 0.12): boolean {
  const look = lookIn('cloth');
  if (!look) return false;
  look.tile(pen, area, side);
  const reach = Math.max(area.width, area.height) * 0.75;
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), reach, [fade('#0a0618', dimming), fade('#0a0618', dimming + 0.35)]),
  );
  return true;
}

/** One square of a chequered board. Each colour has two kinds, for odd and even rows. */
export function drawWornSquare(pen: Pen, area: Rect, isDark: boolean, boardRow: number): boolean {
  const row = boardRow % 2;
  const look = lookIn('board');
  look?.paint(pen, inset(area, -0.25), {
    column: (row + Number(isDark)) % 2,
    columns: 2,
    row,
    rows: 2,
  });
  return look !== undefined;
}

/** A face on a disc, whose own colour still shows around it. */
export function drawWornPiece(pen: Pen, centre: Vec, radius: number, isRed: boolean): boolean {
  const look = lookIn('pieces');
  look?.paint(pen, rectAround(centre, 2 * radius), { column: isRed ? 0 : 1, columns: 2 });
  return look !== undefined;
}
