/** How each court looks. */
import { type Pen, type Rect, rect } from '@playloft/engine/stage';
import { footOf } from '../../kits/sports/view/horizons';
import type { Lens } from '../../kits/perspective/view/lens';
import { t } from '../messages';
import type { CourtName } from '../rounds';
import { drawRafters } from './arena';
import { BACK_Z, drawFloor, type Floor } from './floor';
import { drawSeafront } from './seafront';
import { drawAlley, drawRooftop } from './town';
import { drawLake, drawMoon } from './wilds';

export interface Court {
  name: string;
  floor: Floor;
  /** The backboard, its border, and what holds it up. */
  board: string;
  trim: string;
  mount: 'post' | 'skates' | 'jets';
  /** Fills the area above the floor. */
  scenery(this: void, pen: Pen, area: Rect, lens: Lens): void;
}

export const COURTS: Record<CourtName, Court> = {
  pier: {
    name: t('Sunset Pier'),
    floor: { ground: '#7a3fb0', key: '#e75585', circle: '#ffab5c', chalk: '#ffe9f0' },
    board: '#ffe6ec',
    trim: '#18b8b0',
    mount: 'post',
    scenery: drawSeafront,
  },
  alley: {
    name: t('Brick Alley'),
    floor: { ground: '#77799c', key: '#1fa89a', circle: '#f2c23f', chalk: '#fff6e0', boards: 1.5 },
    board: '#fff3d6',
    trim: '#2f6df5',
    mount: 'post',
    scenery: drawAlley,
  },
  rooftop: {
    name: t('Neon Rooftop'),
    floor: { ground: '#27226b', key: '#3a2f9c', circle: '#a8329c', chalk: '#6ff5ff' },
    board: '#d9e2ff',
    trim: '#ff4fb0',
    mount: 'post',
    scenery: drawRooftop,
  },
  lake: {
    name: t('Aurora Lake'),
    floor: { ground: '#8fd0ee', key: '#5fb0e6', circle: '#c9f0ff', chalk: '#ffffff' },
    board: '#e2f7ff',
    trim: '#3a8de0',
    mount: 'skates',
    scenery: drawLake,
  },
  moon: {
    name: t('Moon Base'),
    floor: { ground: '#9a97c2', key: '#4a4688', circle: '#6a66a8', chalk: '#b6ff6a' },
    board: '#e6e9fa',
    trim: '#7ad12f',
    mount: 'jets',
    scenery: drawMoon,
  },
  arena: {
    name: t('All-Star Arena'),
    floor: { ground: '#e8a656', key: '#2f55c0', circle: '#d93a52', chalk: '#ffffff', boards: 0.3 },
    board: '#eaf4ff',
    trim: '#ffb02e',
    mount: 'post',
    scenery: drawRafters,
  },
};

/** The part of an area that lies above the floor. */
export function sceneryIn(area: Rect, lens: Lens): Rect {
  return { ...area, height: lens.project({ x: 0, y: 0, z: BACK_Z }).y - area.y };
}

export function paintCourt(pen: Pen, area: Rect, lens: Lens, { floor, scenery }: Court): void {
  const above = sceneryIn(area, lens);
  drawFloor(
    pen,
    rect(area.x, footOf(above) - 1, area.width, area.height - above.height + 1),
    lens,
    floor,
  );
  scenery(pen, above, lens);
}
