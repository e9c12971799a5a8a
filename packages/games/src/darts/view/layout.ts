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
  /** The cabinet's, where there is room to open them. */
  doors: Rect[];
  floor: Rect;
  /** How far the players' plates stand from the middle, to clear the board. */
  platesAside: number;
}

const SLATE_HEIGHT = 112;
const FLOOR_HEIGHT = 26;
const LEAST_DOOR_WIDTH = 168;

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  if (portrait) {
    const below = height - VERSUS_HEIGHT;
    const across = Math.min(width - 4, below - SLATE_HEIGHT - 12);
    const gap = (below - across - SLATE_HEIGHT) / 3;
    const slate = rect(8, height - SLATE_HEIGHT - gap - 4, width - 96, SLATE_HEIGHT);
    const centre = xy(width / 2, VERSUS_HEIGHT + gap + across / 2);
    return {
      centre,
      zoom: across / (2 * EDGE),
      slate,
      rack: xy(width - 84, slate.y - 4),
      doors: [],
      floor: rect(0, slate.y + 60, width, height - slate.y - 60),
      platesAside: 0,
    };
  }
  const across = Math.min(height - FLOOR_HEIGHT - 2, width - 2 * LEAST_DOOR_WIDTH);
  const centre = xy(width / 2, (height - FLOOR_HEIGHT) / 2);
  const doorWidth = Math.min(240, (width - across) / 2 - 10);
  const [left, right] = [centre.x - across / 2 - 4 - doorWidth, centre.x + across / 2 + 4];
  const doorTop = VERSUS_HEIGHT + 4;
  return {
    centre,
    zoom: across / (2 * EDGE),
    slate: rect(left + 6, doorTop + 24, doorWidth - 14, SLATE_HEIGHT),
    rack: xy(right + 20, height - 150),
    doors: [left, right].map((x) =>
      rect(x, doorTop, doorWidth, height - doorTop - FLOOR_HEIGHT - 14),
    ),
    floor: rect(0, height - FLOOR_HEIGHT, width, FLOOR_HEIGHT),
    platesAside: 0.36 * across,
  };
}
