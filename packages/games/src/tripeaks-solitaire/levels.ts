/** Forty layouts in eight lands. Each land after the first brings a special card. */
import { at, lerp } from '@playloft/engine/rules';
import { type Place, placesOf } from '../kits/stacks/stack';
import { t } from './messages';

export const MARKS = {
  gem: '*',
  pack: '+',
  wild: '?',
  key: '!',
  lock: '=',
  ice: '~',
  climber: '^',
  blast: '@',
} as const;
export type Special = keyof typeof MARKS;

const LEVELS_A_LAND = 5;

export const LEVELS: readonly (readonly [name: string, plan: string])[] = [
  [t('The Garden Gate'), '#/##/###/####'],
  [t('Two Molehills'), '#..#/##.##/######'],
  [t('The Haystack'), '##/###/####/#####'],
  [t('Little Peaks'), '#.#.#/######/#######'],
  [t('The Three Peaks'), '#..#..#/##.##.##/#########/##########'],
  [t('A Glint in the Moss'), '*/##/#*#/####/#####'],
  [t('Tall Pines'), '*..*/##.##/#..#/##.##/######'],
  [t('The Owl'), '#...#/######/#*#*#/####/###'],
  [t('The Clearing'), '##*##/##..##/*#...#*/##..##/#####'],
  [t('Forest Crown'), '*..*..*/#.###.#/#######/######/#####'],
  [t('Picnic by the Lake'), '#+#/####/#####/######'],
  [t('Stepping Stones'), '#.+.#.*/#.#.#.#/#.#.+.#/#.#.#.#'],
  [t('The Sailing Boat'), '*/##/#+#/####/#######/######'],
  [t('Reflections'), '*/##/###/#++#/#####/####/###'],
  [t('The Far Shore'), '*...*/##..##/#+#.#+#/########/#######'],
  [t('A Lucky Star'), '#/##/#?#/####/#####/######'],
  [t('The Red Arch'), '#*#*#/######/#?...?#/##...##/##...##'],
  [t('Hoodoos'), '*..+..*/#..#..#/##.?.##/##.#.##/#######'],
  [t('The Eagle'), '#.....#/##.*.##/###?###/######/###/##'],
  [t('Canyon Rim'), '*.+.*/######/#?###?#/######/#######'],
  [t('The Locked Gate'), '*...#/==..##/###.#!#/###.###'],
  [t('Two Towers'), '*...+/##..##/==..!#/##..##/##..##'],
  [t('The Keep'), '#.*.#/#####/=====/##!##/######'],
  [t('The Drawbridge'), '*#.!.#*/##.#.##/==.#.==/##.?.##/##.#.##'],
  [t('The King’s Peaks'), '*..#..*/==.##.==/##.#!#.##/####.####'],
  [t('First Frost'), '##/###/####/#~#~#/######'],
  [t('Icicles'), '##*?*##/##.#.##/~..#..~/#..~..#/#..#..#'],
  [t('The Snowflake'), '#.*.#/####/##~?~##/####/#.#.#/#.#.#'],
  [t('The Crevasse'), '*#..#*/##...##/#~#.#~#/###.###/+##.##+'],
  [t('Glacier Crown'), '*.+.*/######/#~#?#~#/######/#######'],
  [t('Up in the Clouds'), '##/#^#/####/#^#^#/######'],
  [t('The Balloon'), '#*#/####/#^#^#/####/#+#/##/###'],
  [t('Rope Ladders'), '*#.!.#*/^#.#.#^/==.#.==/#^.#.^#/##...##'],
  [t('The Kite'), '*/##/#^#/#~~#/#^?^#/####/###'],
  [t('Above the Weather'), '*..*..*/##.##.##/#^##+##^#/##########'],
  [t('A Short Fuse'), '*/##/###/#@@#/#####/######'],
  [t('The Crater'), '*...*/##..##/#^#@#^#/######/#######'],
  [t('Fire and Ice'), '*#.+.#*/#~.#.~#/##.@.##/#^###^#/######'],
  [t('The Last Gate'), '*..!..*/##.#.##/==.@.==/#^#~#^#/#######'],
  [t('The Fire Peaks'), '*..!..*/==.##.==/#~#^@^#~#/##########'],
];

const PLACES = LEVELS.map(([, plan]) => placesOf(plan));
/** The cards in the stock for each one laid out and for each row, on the first level and on the last. */
const STOCK = { aCard: [0.95, 0.55], aRow: [3.4, 1.7] } as const;

export const placesAt = (level: number): readonly Place[] => at(PLACES, level - 1);
export const landOf = (level: number): number => Math.floor((level - 1) / LEVELS_A_LAND);
export const isLandsFirst = (level: number): boolean => level % LEVELS_A_LAND === 1;

/** A deep layout has fewer cards open at a time, and so needs more draws. */
export function stockAt(level: number): number {
  const places = placesAt(level);
  const rows = at(places, places.length - 1).row + 1;
  const along = (level - 1) / (LEVELS.length - 1);
  return Math.round(
    lerp(...STOCK.aCard, along) * places.length + lerp(...STOCK.aRow, along) * rows,
  );
}
