import type { Pen } from './draw/shapes';
import { inset, type Rect, wholeOf } from './geometry';
import type { Stage } from './view';

/** Enough that a shake of the stage shows no edge. */
const MARGIN = 10;

/** Paints what never moves, once for each size of stage. `paint` must fill the area it is given. */
export function drawBackdrop(
  stage: Pick<Stage<unknown, unknown>, 'size' | 'cached'>,
  pen: Pen,
  paint: (pen: Pen, area: Rect) => void,
): void {
  const area = inset(wholeOf(stage.size), -MARGIN);
  stage.cached(pen, 'backdrop', area, (picture) => paint(picture, area));
}
