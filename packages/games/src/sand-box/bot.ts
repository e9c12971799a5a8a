import { type Bot, range } from '@playloft/engine/rules';
import { type Album, type AlbumMove, edits, scripted } from '../kits/playroom/album';
import { CORN, LAVA, RAINBOW, SEED } from './matter';
import type { Edit, Work } from './rules';

const stroke = (
  pour: number,
  x: number,
  y: number,
  across: number,
  count: number,
  radius = 3,
): Edit[] =>
  range(count).map((step) => ({
    pour,
    x: x + Math.round(across * step),
    y,
    radius,
    isNew: step === 0,
  }));

export const bot: Bot<Album<Work>, AlbumMove<Edit>> = scripted<Edit>(() =>
  edits([
    ...stroke(SEED, 2, 44, 2, 12),
    ...stroke(RAINBOW, 63, 14, 0, 50),
    ...stroke(LAVA, 40, 20, 0, 12, 1),
    ...stroke(CORN, 38, 10, 0.2, 10),
  ]),
);
