import type { Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  type Rect,
  rect,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { VERSUS_HEIGHT } from '../../kits/cups/view/versus';
import { EDGE } from '../board';
import type { Leg, Throw } from '../state';

export type Shown = AtTable<Leg>;
export type DartsStage = Stage<Shown, Throw>;

interface Layout {
  centre: Vec;
  zoom: number;
  slate: Rect;
  /** Where the point of the dart in her hand rests. */
  rack: Vec;
}

const SLATE_HEIGHT = 112;

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const below = height - VERSUS_HEIGHT;
  if (portrait) {
    const across = Math.min(width - 4, below - SLATE_HEIGHT - 12);
    const gap = (below - across - SLATE_HEIGHT) / 3;
    const slate = rect(8, height - SLATE_HEIGHT - gap - 4, width - 96, SLATE_HEIGHT);
    const centre = xy(width / 2, VERSUS_HEIGHT + gap + across / 2);
    return {
      centre,
      zoom: across / (2 * EDGE),
      slate,
      rack: xy(width - 84, slate.y - 4),
    };
  }
  const across = below - 8;
  const centre = xy(width / 2, VERSUS_HEIGHT + across / 2);
  const aside = Math.min(230, (width - across) / 2 - 16);
  const slate = rect(centre.x - across / 2 - aside - 8, centre.y - 20, aside, SLATE_HEIGHT);
  return {
    centre,
    zoom: across / (2 * EDGE),
    slate,
    rack: xy(centre.x + across / 2 + 10, height - 150),
  };
}
