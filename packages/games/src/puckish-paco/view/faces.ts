import { type Pen, rect } from '@playloft/engine/stage';
import { type Animal, drawPortrait, type Mood } from '../../kits/rivals/view/portrait';
import { type Rival, RIVAL_NAMES, rivalOf } from '../ladder';
import { t } from '../messages';
import type { Seat } from '../table';
import type { HockeyStage } from './layout';
import { drawPacoHead } from './paco';

const ANIMALS: Record<Rival, Animal> = {
  bun: 'rabbit',
  hopper: 'frog',
  mochi: 'panda',
  bruno: 'bear',
  luna: 'cat',
  rusty: 'fox',
  sage: 'owl',
  raja: 'tiger',
};
const FACE_AREA = rect(-26, -35, 52, 58);

export function nameOf({ state }: HockeyStage, seat: Seat): string {
  return seat === 0 ? t('Paco') : RIVAL_NAMES[rivalOf(state)];
}

export function stampFace(stage: HockeyStage, pen: Pen, seat: Seat, mood: Mood): void {
  stage.cached(pen, `face ${seat} ${mood}`, FACE_AREA, (sprite) => {
    if (seat === 0) drawPacoHead(sprite, mood);
    else drawPortrait(sprite, ANIMALS[rivalOf(stage.state)], mood);
  });
}
