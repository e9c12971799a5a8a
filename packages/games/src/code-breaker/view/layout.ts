import { range, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  divide,
  inset,
  type Placement,
  type Rect,
  rect,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import type { Lock } from '../locks';

export interface Layout {
  panel: Rect;
  /** Where the code lies behind its shutters. */
  secret: Rect;
  rows: Rect[];
  gems: Rect[];
  notes: Rect;
  submit: Rect;
  safes: Placement[];
  host: Placement;
}

const LAMP_PITCH = 15;

function rowsOn(panel: Rect, tries: number): Pick<Layout, 'panel' | 'secret' | 'rows'> {
  const [secret = panel, ...rows] = divide(inset(panel, 9), 1, tries + 1, 3);
  return { panel, secret, rows };
}

export function layoutFor({ width, height, portrait }: StageSize, { tries, gems }: Lock): Layout {
  if (portrait) {
    const x = width - 52;
    return {
      ...rowsOn(rect(6, 6, width - 110, height - 74), tries),
      gems: divide(rect(6, height - 60, width - 12, 54), gems, 1, 4),
      notes: rect(x - 46, height - 180, 92, 46),
      submit: rect(x - 46, height - 128, 92, 60),
      safes: [54, 152].map((y) => ({ x, y, scale: 0.92 })),
      host: { x: x + 4, y: height - 204, scale: 1.05 },
    };
  }
  const panel = rect(width / 2 - 130, 6, 280, height - 12);
  const [left, across] = [panel.x + panel.width + 16, 176];
  const tray = rect(left, height / 2 - 150, across, 58 * Math.ceil(gems / 3));
  const below = tray.y + tray.height;
  return {
    ...rowsOn(panel, tries),
    gems: divide(tray, 3, Math.ceil(gems / 3), 4).slice(0, gems),
    notes: rect(left, below + 10, across, 46),
    submit: rect(left, below + 64, across, 58),
    safes: [172, 60].map((away) => ({ x: panel.x - away, y: height * 0.26, scale: 1.08 })),
    host: { x: panel.x - 110, y: height - 50, scale: 1.8 },
  };
}

/** The gems of a row, and then its lamps. */
export function slotsOf(row: Rect, slots: number): { slots: Rect[]; lamps: Vec[] } {
  const across = slots === 4 ? 2 : 3;
  const lampsWidth = 8 + LAMP_PITCH * across;
  const left = row.x + row.width - lampsWidth + 10;
  const rise = (lamp: number): number => (slots > 3 ? Math.floor(lamp / across) - 0.5 : 0);
  return {
    slots: divide({ ...row, width: row.width - lampsWidth }, slots, 1, 0),
    lamps: range(slots).map((lamp) =>
      xy(left + LAMP_PITCH * (lamp % across), centreOf(row).y + LAMP_PITCH * rise(lamp)),
    ),
  };
}
