import { type Camera, createCamera, type Size, type Stage, xy } from '@playloft/engine/stage';
import { t } from '../messages';
import { missionOf } from '../park';
import type { Move } from '../rules';
import type { Feat, State, TableId } from '../state';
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

export function cameraFor({ width, height }: Size): Camera {
  const zoom = Math.min(width / CABINET.width, height / (CABINET.height - 8));
  return createCamera({
    focus: xy(CABINET.width / 2, CABINET.height / 2 - 2),
    at: xy(width / 2, height / 2),
    zoom,
  });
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
