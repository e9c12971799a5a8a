/** The eight pictures. Places are in hundredths of a picture's width and height. */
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
] as const;
export type SceneName = (typeof SCENE_NAMES)[number];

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
    // oxlint-disable-next-line words/translated -- an id, which saved runs hold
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
