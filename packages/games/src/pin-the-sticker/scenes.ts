/** The pictures. Places are in hundredths of a picture's width and height. */
import { at } from '@playloft/engine/rules';
import type { Sticker } from '../kits/stickers/names';

export type Place = readonly [sticker: Sticker, x: number, y: number];

export const SCENE_NAMES = [
  'garden',
  'farm',
  'under-the-sea',
  'town',
  'jungle',
  'snow-day',
  'space',
  'party',
  'seaside',
  'pond',
  'camp',
  'harbour',
  'orchard',
  'desert',
  'sky',
  'fair',
  'island',
  'dream',
  'north',
  'alien',
] as const;
export type SceneName = (typeof SCENE_NAMES)[number];

// oxlint-disable-next-line words/translated -- an id, which saved runs hold
const ICE_CREAM = 'ice cream';

const PLACES: Record<SceneName, readonly Place[]> = {
  garden: [
    ['sun', 20, 18],
    ['butterfly', 66, 32],
    ['flower', 28, 66],
    ['snail', 70, 80],
  ],
  farm: [
    ['cloud', 24, 16],
    ['barn', 72, 42],
    ['cow', 24, 56],
    ['pig', 48, 82],
    ['chick', 82, 80],
  ],
  'under-the-sea': [
    ['boat', 70, 15],
    ['whale', 26, 41],
    ['fish', 78, 46],
    ['octopus', 52, 64],
    ['turtle', 18, 79],
    ['crab', 80, 84],
  ],
  town: [
    ['balloon', 18, 18],
    ['bird', 56, 16],
    ['house', 46, 53],
    ['tree', 82, 52],
    ['car', 24, 82],
    ['tractor', 70, 82],
  ],
  jungle: [
    ['monkey', 24, 27],
    ['bird', 72, 23],
    ['bee', 52, 42],
    ['elephant', 78, 60],
    ['lion', 22, 62],
    ['snake', 50, 84],
    ['ladybird', 85, 86],
  ],
  'snow-day': [
    ['moon', 18, 16],
    ['star', 52, 14],
    ['cloud', 82, 22],
    ['house', 26, 53],
    ['fir', 78, 54],
    ['snowman', 52, 77],
    ['sheep', 18, 84],
  ],
  space: [
    ['planet', 22, 17],
    ['star', 51, 15],
    ['moon', 78, 26],
    ['rocket', 52, 46],
    ['saucer', 17, 48],
    ['sun', 84, 55],
    ['alien', 32, 80],
    ['flower', 70, 82],
  ],
  party: [
    ['balloon', 14, 30],
    ['rainbow', 50, 27],
    ['kite', 86, 30],
    ['monkey', 18, 58],
    ['cake', 50, 58],
    [ICE_CREAM, 82, 58],
    ['present', 30, 86],
    ['pig', 70, 86],
  ],
  seaside: [
    ['sun', 18, 16],
    ['kite', 74, 20],
    ['boat', 42, 44],
    ['crab', 20, 80],
    [ICE_CREAM, 56, 76],
    ['turtle', 84, 82],
  ],
  pond: [
    ['rainbow', 26, 20],
    ['butterfly', 76, 22],
    ['bird', 52, 42],
    ['fish', 35, 68],
    ['turtle', 68, 68],
    ['snail', 14, 88],
    ['flower', 86, 88],
  ],
  camp: [
    ['moon', 78, 15],
    ['star', 44, 14],
    ['fir', 16, 44],
    ['sheep', 84, 58],
    ['car', 24, 80],
    ['toadstool', 56, 86],
    ['ladybird', 86, 86],
  ],
  harbour: [
    ['cloud', 22, 14],
    ['balloon', 80, 18],
    ['bird', 50, 26],
    ['house', 18, 48],
    ['boat', 68, 56],
    ['whale', 34, 84],
    ['octopus', 78, 84],
  ],
  orchard: [
    ['cloud', 74, 14],
    ['kite', 26, 18],
    ['tree', 20, 52],
    ['barn', 78, 46],
    ['tractor', 50, 66],
    ['pig', 18, 86],
    ['bee', 52, 36],
    ['chick', 82, 84],
  ],
  desert: [
    ['sun', 80, 16],
    ['balloon', 22, 20],
    ['bird', 52, 30],
    ['lion', 22, 62],
    ['elephant', 74, 60],
    ['snake', 44, 84],
    ['car', 82, 86],
  ],
  sky: [
    ['sun', 16, 15],
    ['rocket', 82, 18],
    ['balloon', 48, 28],
    ['kite', 18, 48],
    ['bird', 80, 48],
    ['rainbow', 50, 62],
    ['butterfly', 20, 82],
    ['bee', 80, 82],
  ],
  fair: [
    ['star', 14, 15],
    ['balloon', 84, 20],
    ['elephant', 20, 58],
    ['lion', 50, 62],
    ['monkey', 82, 58],
    [ICE_CREAM, 16, 86],
    ['present', 50, 88],
    ['heart', 84, 86],
  ],
  island: [
    ['sun', 82, 14],
    ['bird', 22, 16],
    ['boat', 16, 44],
    ['monkey', 60, 42],
    ['tree', 84, 50],
    ['present', 56, 68],
    ['crab', 82, 80],
    ['whale', 22, 82],
  ],
  dream: [
    ['moon', 77, 25],
    ['star', 46, 13],
    ['planet', 17, 20],
    ['sheep', 44, 40],
    ['rocket', 14, 50],
    ['elephant', 40, 66],
    ['turtle', 76, 66],
    ['car', 60, 87],
  ],
  north: [
    ['star', 16, 14],
    ['saucer', 78, 16],
    ['rainbow', 46, 28],
    ['snowman', 20, 58],
    ['fir', 82, 52],
    ['present', 52, 62],
    ['whale', 30, 88],
    ['fish', 76, 88],
  ],
  alien: [
    ['planet', 16, 16],
    ['saucer', 52, 16],
    ['moon', 85, 22],
    ['rocket', 84, 54],
    ['alien', 22, 54],
    ['cake', 50, 68],
    ['toadstool', 16, 86],
    ['snail', 80, 86],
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
