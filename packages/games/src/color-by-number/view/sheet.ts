/** Draws a picture in the sheet's own units: bare, partly painted, or alive. */
import {
  blend,
  clipped,
  darken,
  lighten,
  linear,
  type Paint,
  type Pen,
  rect,
  type Rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { PAINTS } from '../../kits/drawing/paints';
import { SHEET } from '../../kits/drawing/shapes';
import { applyMotion, boundsOf } from '../../kits/drawing/view/motion';
import type { Picture } from '../picture';
import { PALETTE } from './art';

export const PAPER = rect(0, 0, SHEET, SHEET);

export interface Look {
  isPainted(patch: number): boolean;
  isWanted?(patch: number): boolean;
  lineWidth?: number;
  /** How long the picture has been alive. */
  aliveMs?: number;
  /** Shapes outside it are left out. */
  sight?: Rect;
  /** Only those below the first that can move, or only the rest. */
  part?: 'still' | 'lively';
}

type Drawn = Picture['shapes'][number];

/** Neighbours of one paint differ by this much, as panes of glass do. */
const UNEVENNESS = 0.04;

const overlap = (first: Rect, second: Rect): boolean =>
  first.x < second.x + second.width &&
  second.x < first.x + first.width &&
  first.y < second.y + second.height &&
  second.y < first.y + first.height;

/** Paint is a little lighter towards the top left, and its outline a darker shade of itself. */
function prepare(
  pen: Pen,
  drawn: Drawn,
  order: number,
): Drawn & { data: string; bounds: Rect; coat: Paint } {
  const { points, print, paint } = drawn;
  const bounds = boundsOf(points);
  const color =
    print === undefined ? lighten(PAINTS[paint], UNEVENNESS * (order % 3)) : PAINTS[paint];
  const data = `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(' ')}${print ? '' : 'z'}`;
  if (print !== undefined)
    return { ...drawn, data, bounds, coat: print ? { stroke: color, width: print } : color };
  const foot = xy(bounds.x + bounds.width * 0.6, bounds.y + bounds.height);
  const fill = linear(pen, bounds, foot, [lighten(color, 0.14), color, darken(color, 0.1)]);
  return {
    ...drawn,
    data,
    bounds,
    coat: { fill, stroke: blend(color, PALETTE.ink, 0.3), width: 0.28 },
  };
}

export function createSheet({ shapes }: Picture): (pen: Pen, look: Look) => void {
  let prepared: ReturnType<typeof prepare>[] | undefined;
  return (pen, look) => {
    const { lineWidth = 0.3, aliveMs = 0, sight = PAPER } = look;
    const ready = (prepared ??= shapes.map((drawn, order) => prepare(pen, drawn, order)));
    const split = ready.findIndex(({ motions }) => motions?.length);
    const parts = { all: ready, still: ready.slice(0, split), lively: ready.slice(split) };
    clipped(pen, PAPER, 0, () => {
      for (const { data, bounds, coat, patch, motions = [] } of parts[look.part ?? 'all']) {
        if (aliveMs === 0 && !overlap(bounds, sight)) continue;
        const isBare = patch !== undefined && !look.isPainted(patch);
        const fill = isBare && look.isWanted?.(patch) ? PALETTE.wanted : PALETTE.paper;
        const isMoving = aliveMs > 0 && motions.length > 0;
        if (isMoving) pen.save();
        if (isMoving) for (const motion of motions) applyMotion(pen, motion, aliveMs);
        shape(pen, data, isBare ? { fill, stroke: PALETTE.ink, width: lineWidth } : coat);
        if (isMoving) pen.restore();
      }
    });
  };
}
