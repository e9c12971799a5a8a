/**
 * The stacks, layer by layer from the table up. Rows are centred, so a tile can bridge two.
 * None is more than eight tiles wide or seven deep, which keeps the faces readable on a phone.
 */
import type { Vec } from '@playloft/engine/rules';
import { t } from './messages';

/** The centre of a tile, in tiles from the middle of the table. */
export interface Slot extends Vec {
  layer: number;
}

function layout(name: string, ...layers: string[]): { name: string; slots: Slot[] } {
  const slots = layers.flatMap((plan, layer) =>
    plan
      .split(' ')
      .flatMap((row, line, rows) =>
        row
          .split('')
          .flatMap((mark, place) =>
            mark === '#'
              ? [{ x: place - (row.length - 1) / 2, y: line - (rows.length - 1) / 2, layer }]
              : [],
          ),
      ),
  );
  return { name, slots };
}

export const LAYOUTS = [
  layout(t('Lotus'), '#### ###### ###### ###### ####', '### #### ###', '## ##'),
  layout(
    t('Bridge'),
    '######## ###..### ######## ###..### ########',
    '###### ##..## ##..## ######',
    '#### .... ####',
  ),
  layout(
    t('Butterfly'),
    '##....## ###..### ######## ###### ######## ###..### ##....##',
    '##...## ###.### ##### ##### ###.### ##...##',
    '#...# ### ### #...#',
    '# #',
  ),
  layout(
    t('Fortress'),
    '######## ######## ##....## ##.##.## ##....## ######## ########',
    '######## ##....## #......# #..##..# #......# ##....## ########',
    '###..### #......# ........ ...##... ........ #......# ###..###',
    '#......# . . ...##... . . #......#',
  ),
  layout(
    t('Pagoda'),
    '#### ###### ######## ######## ######## ###### ########',
    '### ##### ####### ####### ##### #######',
    '## #### ###### #### ######',
    '### ##### ### ###',
    '## ## ##',
  ),
  layout(
    t('Turtle'),
    '######## ######## ######## ######## ######## ######## ########',
    '####### ####### ####### ####### ####### #######',
    '###### ###### ###### ###### ######',
    '#### #### ####',
    '## ##',
  ),
];
