import { at, type Rng } from '@playloft/engine/rules';
import { t } from './messages';
import { CELLS, MINE } from './mine';
import type { Find, Tile } from './state';

export interface Level {
  name: string;
  rivals: number;
  /** The top left quarter, with the middle row and column. It is mirrored both ways. */
  plan: string;
  /** Only lamps and blasts light it. */
  isDark?: true;
}

const LEGEND: Partial<Record<string, Tile>> = {
  '#': 'pillar',
  '/': 'rising',
  k: 'keg',
  '~': 'water',
  o: 'tunnel',
  v: 'vent',
};
/** A dot is usually a rock, and an underscore is always clear. */
const ROCK_CHANCE = 0.62;

const GALLERY = '___.... _#.#.#. _.../._ .#.#_#_ ..._.__';
const PRISMS = '___./.. _#.#.#. _./..._ .#.#.#_ /.../__';
const HALL = '___...# _#./... _..#_/_ ../____ #..._#_';
const KEGS = '___...k _#.#.#. _...k./ .#.#.#. k./...k';
const STORE = '___.#.. _#..k./ _..k... .#/.#_k ..k.___';
const POOLS = '___.... _#.~.~. _.../._ .~.~_~_ ../.__~';
const LAKE = '___../. _#.#... _../_~~ .#._~~~ ./.____';
const WARREN = '___...o _#.#.#_ _.../.. _#.#.#. o_..._/';
const HALVES = '___.._# _#./._# _..._o# .#.#._~ ./..._~';
const VENTS = '___.... _#.#_#. _.._v_/ .#.#_#. ../...v';
const FORGE = '___..k. _#.#.#_ _../._v .~.#.~_ o_.k./_';

export const LEVELS: readonly Level[] = [
  { name: t('First Dig'), rivals: 1, plan: GALLERY },
  { name: t('Round the Corner'), rivals: 2, plan: PRISMS },
  { name: t('Full Shift'), rivals: 3, plan: GALLERY },
  { name: t('Powder Kegs'), rivals: 2, plan: KEGS },
  { name: t('Crystal Hall'), rivals: 3, plan: HALL },
  { name: t('Big Boots'), rivals: 2, plan: PRISMS },
  { name: t('The Powder Store'), rivals: 3, plan: STORE },
  { name: t('Still Pools'), rivals: 2, plan: POOLS },
  { name: t('The Lake'), rivals: 3, plan: LAKE },
  { name: t('The Foreman'), rivals: 1, plan: HALL },
  { name: t('The Warren'), rivals: 3, plan: WARREN },
  { name: t('Two Shores'), rivals: 3, plan: HALVES },
  { name: t('Short Fuses'), rivals: 3, plan: KEGS },
  { name: t('Lamps Out'), rivals: 2, plan: PRISMS, isDark: true },
  { name: t('Black Water'), rivals: 3, plan: POOLS, isDark: true },
  { name: t('Hot Vents'), rivals: 3, plan: VENTS },
  { name: t('The Forge'), rivals: 2, plan: FORGE },
  { name: t('Lost Tunnels'), rivals: 3, plan: WARREN, isDark: true },
  { name: t('Embers'), rivals: 3, plan: VENTS, isDark: true },
  { name: t('Heart of the Hill'), rivals: 3, plan: FORGE },
];

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}

export function findsOn(level: number): Find[] {
  const usual: Find[] = ['reach', 'reach', 'reach', 'bomb', 'bomb', 'speed', 'speed', 'hat'];
  return level < 6 ? usual : [...usual, 'boot', 'boot'];
}

export function digMine(level: number, rng: Rng): Tile[] {
  const rows = levelAt(level).plan.split(' ');
  return CELLS.map((cell) => {
    const [column, row] = [cell % MINE.columns, Math.floor(cell / MINE.columns)];
    const [across, down] = [
      Math.min(column, MINE.columns - 1 - column),
      Math.min(row, MINE.rows - 1 - row),
    ];
    const mark = at(at(rows, down), across);
    if (mark === '.' && rng.chance(ROCK_CHANCE)) return 'rock';
    const isMirrored = (across === column) !== (down === row);
    return mark === '/' && isMirrored ? 'falling' : (LEGEND[mark] ?? 'floor');
  });
}
