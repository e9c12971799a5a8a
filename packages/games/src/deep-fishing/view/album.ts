import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  divide,
  inset,
  type Pen,
  placed,
  rect,
  shape,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import { SPECIES } from '../species';
import { wantedAt } from '../waters';
import { stampSwimmer } from './fish';
import type { SeaStage } from './otter';

const INK_BLUE = '#24487f';

/** Those of the grounds that she has finished, and those in the boat. */
function speciesKnown({ levelsWon = [], state }: SeaStage): Set<number> {
  return new Set([...levelsWon.flatMap(wantedAt), ...state.prizes]);
}

export function albumLabel(stage: SeaStage): string {
  return t('Album {known}/{all}', { known: speciesKnown(stage).size, all: SPECIES.length });
}

export function drawAlbum(stage: SeaStage, pen: Pen): void {
  const { size } = stage;
  const known = speciesKnown(stage);
  const page = rect(6, 6, size.width - 12, size.height - 66);
  box(pen, inset(wholeOf(size), -10), 0, '#14365c');
  box(pen, page, 14, outlined('#fff6e2', 2));
  const columns = size.portrait ? 5 : 10;
  divide(inset(page, 6), columns, SPECIES.length / columns, 2).forEach((cell, kind) => {
    const { x, y } = centreOf(cell);
    const placement = { x, y: y - 5, scale: cell.height / 64 };
    if (!known.has(kind))
      return placed(pen, placement, () =>
        shape(pen, 'M24 0Q4-22-16-3l-12-9v24l12-9Q4 22 24 0z', '#e6d8b8'),
      );
    stampSwimmer(stage, pen, kind, placement);
    text(pen, at(SPECIES, kind).name, xy(x, cell.y + cell.height - 5), {
      size: 11,
      color: INK_BLUE,
      maxWidth: cell.width - 2,
    });
  });
}
