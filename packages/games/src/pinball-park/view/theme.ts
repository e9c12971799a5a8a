import { clamp } from '@playloft/engine/rules';
import { type Camera, createCamera, type Stage, xy } from '@playloft/engine/stage';
import { FIELD_SHARE } from '../../kits/arcade/view/breadth';
import { t } from '../messages';
import { missionOf } from '../park';
import type { Move } from '../rules';
import { bodiesOf, type Feat, type State, type TableId } from '../state';
import { CABINET } from '../tables';

export type ParkStage = Stage<State, Move>;

export interface Theme {
  room: string;
  field: readonly [top: string, bottom: string];
  rail: string;
  accent: string;
  ramps: readonly string[];
  rides: readonly string[];
}

export const THEMES: Record<TableId, Theme> = {
  funfair: {
    room: '#1b1240',
    field: ['#2447b8', '#7a2a9c'],
    rail: '#ffc94a',
    accent: '#ff4d7d',
    ramps: ['#ff8a3d', '#3fe0d0'],
    rides: [
      t('Carousel'),
      t('Duck Pond'),
      t('Roller Coaster'),
      t('Big Top'),
      t('Helter-Skelter'),
      t('Big Wheel'),
    ],
  },
  ghost: {
    room: '#0c1420',
    field: ['#1a1f4a', '#0f5a52'],
    rail: '#b9c7e8',
    accent: '#9a5cf0',
    ramps: ['#ff7bd0', '#9dff5c'],
    rides: [
      t('Pumpkin Patch'),
      t('Hall of Mirrors'),
      t('Ghost Train'),
      t('Witch’s Cauldron'),
      t('Bat Swings'),
      t('Wheel of Bones'),
    ],
  },
};

const LEAST_SHOWN = 305;
const ABOVE_BALL = 120;
const LEAD_SECONDS = 0.1;
/** About where a ball is while it rides a ramp or sits in the saucer. */
const RIDE_Y = 200;

/**
 * It shows the whole table on an upright stage. A wide one is brought closer, and then shows the
 * table from `top` down, unless she has asked for less motion.
 */
export function cameraFor({ size, calm }: Pick<ParkStage, 'size' | 'calm'>, top: number): Camera {
  const { width, height } = size;
  const whole = Math.min(width / CABINET.width, height / (CABINET.height - 8));
  const close = Math.min((FIELD_SHARE * width) / CABINET.width, height / LEAST_SHOWN);
  const zoom = calm ? whole : Math.max(whole, close);
  const reach = Math.min(height / zoom, CABINET.height - 8) / 2;
  return createCamera({
    focus: xy(CABINET.width / 2, clamp(top + reach, reach + 2, CABINET.height - 6 - reach)),
    at: xy(width / 2, height / 2),
    zoom,
  });
}

/** The lowest ball is kept near the top of the view, so that the flippers show well before it gets to them. */
export function topFor(state: State): number {
  const heights = bodiesOf(state, 'ball').map(({ y, velocity }) => y + LEAD_SECONDS * velocity.y);
  const lowest =
    heights.length > 0 ? Math.max(...heights) : state.isServing ? CABINET.height : RIDE_Y;
  return clamp(lowest - ABOVE_BALL, 0, CABINET.height - LEAST_SHOWN);
}

export function taskOf(state: State): string {
  const { feat, count } = missionOf(state);
  const left = count - state.progress;
  const tasks: Record<Feat, string> = {
    bumper: t('{left, plural, one {Hit # more bumper} other {Hit # more bumpers}}', { left }),
    target: t('{left, plural, one {Knock down # target} other {Knock down # targets}}', { left }),
    ramp: t('{left, plural, one {Shoot # ramp} other {Shoot # ramps}}', { left }),
    saucer: t(
      '{left, plural, one {Sink the ball in the hole} other {Sink the ball in the hole # times}}',
      { left },
    ),
    lane: t('{left, plural, one {Roll through # top lane} other {Roll through # top lanes}}', {
      left,
    }),
  };
  return tasks[feat];
}
