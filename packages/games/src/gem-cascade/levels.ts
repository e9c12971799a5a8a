/**
 * A plan gives the left four cells of each row, which are mirrored: `.` is plain, `x` is rock,
 * `f` and `F` are one and two coats of frost, and `c` and `C` are crates that take one and two hits.
 */
import { t } from './messages';

export interface Level {
  name: string;
  colors: number;
  moves: number;
  /** How many of each colour to collect, from the first colour. All frost and crates must go too. */
  wanted: number[];
  cells: string;
}

export const COLUMNS = 7;
export const ROWS = 8;

const OPEN = '.... .... .... .... .... .... .... ....';

function level(name: string, colors: number, moves: number, wanted: number[], plan = OPEN): Level {
  const cells = plan
    .split(' ')
    .map((half) => half + half.slice(0, 3).split('').reverse().join(''))
    .join('');
  return { name, colors, moves, wanted, cells };
}

export const LEVELS: Level[] = [
  level(t('First Sparkle'), 5, 16, [18]),
  level(t('Two Tones'), 5, 18, [22, 22]),
  level(t('Round Cave'), 5, 20, [20, 20, 20], 'xx.. x... .... .... .... .... x... xx..'),
  level(t('First Frost'), 5, 18, [], '.... .... ..ff ..ff ..ff ..ff .... ....'),
  level(t('Frozen Floor'), 5, 22, [], '.... .... .... .... .fff .fff .fff x...'),
  level(t('Crates'), 5, 22, [], '.... .... .... .... .... .c.c cccc xccc'),
  level(t('Snowflake'), 5, 24, [20], 'x..f .f.f ..ff ffff ffff ..ff .f.f x..f'),
  level(t('Pillars'), 5, 22, [25, 25], '.... .... .c.. .c.. .c.. .c.. .... ....'),
  level(t('Deep Freeze'), 5, 18, [], '.... .... .fff .fFF .fFF .fff .... ....'),
  level(t('Six Jewels'), 6, 24, [22, 22]),
  level(t('Strongbox'), 5, 15, [], '.... .... ..cc ..cC ..cC ..cc .... ....'),
  level(t('Hourglass'), 5, 26, [25], '.... .... x... xxff xxff xfff .fff ....'),
  level(t('Heart'), 5, 26, [40], 'x..x .... .ff. .fff .fff x.ff xx.f xxx.'),
  level(t('Warehouse'), 5, 32, [], '.... .... .... .... c.c. cCcC CcCc xCCC'),
  level(t('Ring'), 5, 18, [], 'x... .fff .f.. .f.x .f.x .f.. .fff x...'),
  level(t('Rainbow'), 6, 24, [18, 18, 18, 18]),
  level(t('Ice House'), 5, 17, [], '.... .... .ccc .cFF .cFF .cFF .fff ....'),
  level(t('Staircase'), 5, 28, [30], '.... .... c... Cc.. xCc. xxCc xxff xxff'),
  level(t('Glacier'), 5, 22, [], 'x... .... .fff ffff fFFF fFFF .fff xx..'),
  level(t('Twin Mines'), 6, 24, [20], '...x .... .... .cc. .CC. .cc. .... ...x'),
  level(t('Chessboard'), 5, 28, [30, 30], '.... .f.f f.f. .F.F F.F. .f.f c.c. xc.c'),
  level(t('Crown'), 6, 22, [], '.x.. .... .... .fff .fFF .fff .ccc x...'),
  level(t('Vault'), 5, 20, [], '.... .... CCCC .fff .FFF .FFF .fff xx..'),
  level(t('Mother Lode'), 6, 32, [25, 25], 'x... .... .f.f .fFf .cFF .cCf .fff xx..'),
];
