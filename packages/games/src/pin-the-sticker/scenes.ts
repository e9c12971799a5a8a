/** The eight pictures. Places are in hundredths of a picture's width and height. */
import { at } from '@playloft/engine/rules';
import type { Sticker } from '../kits/stickers/names';

export type Place = readonly [sticker: Sticker, x: number, y: number];

export const SCENE_NAMES = [
  'Garden',
  'Farm',
  'Under the Sea',
  'Town',
  'Jungle',
  'Snow Day',
  'Space',
  'Party',
] as const;
export type SceneName = (typeof SCENE_NAMES)[number];

const PLACES: Record<SceneName, readonly Place[]> = {
  Garden: [
    ['sun', 20, 18],
    ['butterfly', 66, 32],
    ['flower', 28, 66],
    ['snail', 70, 80],
  ],
  Farm: [
    ['cloud', 24, 16],
    ['barn', 72, 42],
    ['cow', 24, 56],
    ['pig', 48, 82],
    ['chick', 82, 80],
  ],
  'Under the Sea': [
    ['boat', 70, 15],
    ['whale', 26, 41],
    ['fish', 78, 46],
    ['octopus', 52, 64],
    ['turtle', 18, 79],
    ['crab', 80, 84],
  ],
  Town: [
    ['balloon', 18, 18],
    ['bird', 56, 16],
    ['house', 46, 53],
    ['tree', 82, 52],
    ['car', 24, 82],
    ['tractor', 70, 82],
  ],
  Jungle: [
    ['monkey', 24, 27],
    ['bird', 72, 23],
    ['bee', 52, 42],
    ['elephant', 78, 60],
    ['lion', 22, 62],
    ['snake', 50, 84],
    ['ladybird', 85, 86],
  ],
  'Snow Day': [
    ['moon', 18, 16],
    ['star', 52, 14],
    ['cloud', 82, 22],
    ['house', 26, 53],
    ['fir', 78, 54],
    ['snowman', 52, 77],
    ['sheep', 18, 84],
  ],
  Space: [
    ['planet', 22, 17],
    ['star', 51, 15],
    ['moon', 78, 26],
    ['rocket', 52, 46],
    ['saucer', 17, 48],
    ['sun', 84, 55],
    ['alien', 32, 80],
    ['flower', 70, 82],
  ],
  Party: [
    ['balloon', 14, 30],
    ['rainbow', 50, 27],
    ['kite', 86, 30],
    ['monkey', 18, 58],
    ['cake', 50, 58],
    ['ice cream', 82, 58],
    ['present', 30, 86],
    ['pig', 70, 86],
  ],
};

export const TRAY_SIZE = 8;
const EXTRAS: readonly Sticker[] = ['heart', 'star', 'rainbow', 'toadstool', 'ladybird'];

export function sceneOf({ level }: { level: number }): SceneName {
  return at(SCENE_NAMES, level - 1);
}

export function placesOf(state: { level: number }): readonly Place[] {
  return PLACES[sceneOf(state)];
}

/** What there is to decorate with: the picture's own stickers, and extras to fill the tray. */
export function decorationsFor(state: { level: number }): Sticker[] {
  const own = placesOf(state).map(([sticker]) => sticker);
  return [...new Set([...own, ...EXTRAS])].slice(0, TRAY_SIZE);
}
