import type { Pen } from './draw/shapes';
import { inset, type Rect, wholeOf } from './geometry';
import type { Stage } from './view';

/** Enough that a shake of the stage shows no edge. */
const MARGIN = 10;

/**
 * Paints what never moves, once for each size of stage. `paint` must fill the area it is given.
 * A game with several settings names each.
 */
export function drawBackdrop(
  stage: Pick<Stage<unknown, unknown>, 'size' | 'cached'>,
  pen: Pen,
  paint: (pen: Pen, area: Rect) => void,
  name = 'backdrop',
): void {
  // On whole pixels it can be copied without smoothing, which halves a frame's cost with no GPU.
  const zoom = pen.getTransform().a;
  const whole = (units: number): number => Math.ceil(units * zoom) / zoom;
  const { width, height } = stage.size;
  const area = inset(wholeOf({ width: whole(width), height: whole(height) }), -whole(MARGIN));
  stage.cached(pen, name, area, (picture) => paint(picture, area));
}
