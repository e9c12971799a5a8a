/**
 * The stacks, layer by layer from the table up. Rows are centred, so a tile can bridge two.
 * None is more than eight tiles wide or seven deep, which keeps the faces readable on a phone.
 */
import type { Vec } from '@playloft/engine/rules';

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
  layout('Lotus', '#### ###### ###### ###### ####', '### #### ###', '## ##'),
  layout(
    'Bridge',
    '######## ###..### ######## ###..### ########',
    '###### ##..## ##..## ######',
    '#### .... ####',
  ),
  layout(
    'Butterfly',
    '##....## ###..### ######## ###### ######## ###..### ##....##',
    '##...## ###.### ##### ##### ###.### ##...##',
    '#...# ### ### #...#',
    '# #',
  ),
  layout(
    'Fortress',
    '######## ######## ##....## ##.##.## ##....## ######## ########',
    '######## ##....## #......# #..##..# #......# ##....## ########',
    '###..### #......# ........ ...##... ........ #......# ###..###',
    '#......# . . ...##... . . #......#',
  ),
  layout(
    'Pagoda',
    '#### ###### ######## ######## ######## ###### ########',
    '### ##### ####### ####### ##### #######',
    '## #### ###### #### ######',
    '### ##### ### ###',
    '## ## ##',
  ),
  layout(
    'Turtle',
    '######## ######## ######## ######## ######## ######## ########',
    '####### ####### ####### ####### ####### #######',
    '###### ###### ###### ###### ######',
    '#### #### ####',
    '## ##',
  ),
];
