import { type Pen, rect } from '@playloft/engine/stage';
import { type Animal, drawPortrait, type Mood } from '../../kits/rivals/view/portrait';
import { type Rival, rivalOf } from '../ladder';
import type { Seat } from '../table';
import type { HockeyStage } from './layout';
import { drawPacoHead } from './paco';

const ANIMALS: Record<Rival, Animal> = {
  Bun: 'rabbit',
  Hopper: 'frog',
  Mochi: 'panda',
  Bruno: 'bear',
  Luna: 'cat',
  Rusty: 'fox',
  Sage: 'owl',
  Raja: 'tiger',
};
const FACE_AREA = rect(-26, -35, 52, 58);

export function nameOf({ state }: HockeyStage, seat: Seat): string {
  return seat === 0 ? 'Paco' : rivalOf(state);
}

export function stampFace(stage: HockeyStage, pen: Pen, seat: Seat, mood: Mood): void {
  stage.cached(pen, `face ${seat} ${mood}`, FACE_AREA, (sprite) => {
    if (seat === 0) drawPacoHead(sprite, mood);
    else drawPortrait(sprite, ANIMALS[rivalOf(stage.state)], mood);
  });
}
