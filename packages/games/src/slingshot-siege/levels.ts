import { at } from '@playloft/engine/rules';
import { partOf, type Relayed } from '../kits/arcade/relay';
import { crewOf, type Fort, type Tower } from './fort';
import { FIRST_MARCH, MARCHES } from './marches';
import { t } from './messages';

export interface Level {
  name: string;
  /** How hard it pushes a bug to the right, as gravity pulls one down. */
  wind: number;
  forts: readonly Fort[];
}

/** The letters of a storey are explained in `fort.ts`. */
function siege(name: string, crew: string, ...towers: Tower[]): Level {
  return { name, wind: 0, forts: [{ crew: crewOf(crew), towers }] };
}

function windy(wind: number, level: Level): Level {
  return { ...level, wind };
}

const LEVELS: readonly Level[] = [
  FIRST_MARCH,
  siege(t('Lettuce Row'), 'pppp', [310, 0, 'wHp wA'], [430, 50, 'wT wH --p']),
  siege(t('Cold Frame'), 'lllp', [330, 0, 'iHp iH iA'], [440, 0, 'iT iHp iH --p']),
  siege(t('The Greenhouse'), 'llpp', [380, 0, 'iWp wW iHp iA'], [500, 110, 'iH --p']),
  siege(
    t('Woodworm'),
    'bbbp',
    [290, 0, 'wT wT wA'],
    [390, 0, 'wH wHp wA'],
    [490, 0, 'wH wHp wH --p'],
  ),
  siege(t('Three Pots'), 'blpb', [290, 40, 'wHp wA'], [395, 110, 'iHp iA'], [500, 180, 'wHp wA']),
  siege(t('The Rockery'), 'ffpp', [330, 0, 'sHp sH sA'], [450, 0, 'sWp wHp sA']),
  siege(t('Acorn Helmets'), 'fblp', [300, 0, 'sB sB --k'], [430, 0, 'sWk wWp iHp wA']),
  siege(
    t('Hot Sauce'),
    'pbp',
    [290, 0, 'wT iH --p'],
    [390, 0, 'sHk wHx sH --p'],
    [490, 0, 'sHx sHk sA'],
  ),
  siege(t('The Bean Tower'), 'blfp', [320, 60, 'iHp iA'], [460, 0, 'sWk wT wHp iHx wHp wA']),
  siege(t('A Silken Thread'), 'sspp', [310, 0, 'wHp wA'], [420, 40, 'sT sT sH --k']),
  siege(
    t('Dominoes'),
    'spbl',
    [280, 0, 'sHp sA'],
    [380, 0, 'wT wT --p'],
    [480, 70, 'sT sHk sH --p'],
  ),
  siege(
    t('Behind the Pot'),
    'fspb',
    [280, 190, 'wB --p'],
    [385, 0, 'wHk iHp wA'],
    [490, 0, 'sT wHx wHp wA'],
  ),
  siege(
    t('Dandelion Watch'),
    'llbpf',
    [290, 0, 'iHp iA --f'],
    [390, 30, 'wHk wA --f'],
    [495, 0, 'sH wHp iH --f'],
  ),
  siege(t('The Slug King'), 'fbsp', [290, 0, 'sB wH --k'], [430, 0, 'sWx sWK wHp wA']),
  siege(
    t('First Frost'),
    'llbf',
    [280, 0, 'iT iHp iA'],
    [385, 0, 'iHk iT iHp iA'],
    [490, 60, 'sHk iH iH --f'],
  ),
  siege(
    t('The Cellar'),
    'fsbp',
    [270, 90, 'sB --k'],
    [390, 0, 'sWk sWp wHx wA'],
    [510, 130, 'wHp wA'],
  ),
  windy(
    100,
    siege(
      t('The Potting Bench'),
      'pbl',
      [300, 120, 'wHx --p'],
      [400, 120, 'iHp iA'],
      [500, 120, 'sHk wH --p'],
    ),
  ),
  siege(
    t('Stilts'),
    'sbp',
    [290, 0, 'sT wT iHp iA'],
    [390, 0, 'wT sT wHk wA'],
    [490, 0, 'sT sT sHp --p'],
  ),
  windy(
    -100,
    siege(
      t('Seed Heads'),
      'lllb',
      [280, 0, 'iB --f'],
      [360, 0, 'iT iT --f'],
      [440, 0, 'iHp --f'],
      [520, 0, 'iT iHk iT --f'],
    ),
  ),
  siege(
    t('Pickle Store'),
    'pps',
    [290, 0, 'sB sHx sA'],
    [395, 0, 'sHk sHx sHk sA'],
    [500, 0, 'sHp sHx sH --k'],
  ),
  siege(t('The Ice Palace'), 'llbf', [310, 0, 'iWk iWp iHp iA'], [470, 0, 'iWp iWK iT iHp iA']),
  siege(
    t('Over the Wall'),
    'pffps',
    [270, 80, 'mB mB mA'],
    [385, 0, 'wHp wH --k'],
    [495, 0, 'iHp wHx iH --p'],
  ),
  windy(
    120,
    siege(t('The Woodpile'), 'bbbs', [300, 0, 'wWk wW wHp wT wA'], [465, 0, 'wWK wWp wT wHk wA']),
  ),
  siege(
    t('Steps'),
    'slfpb',
    [265, 0, 'sHk --p'],
    [355, 0, 'sB wHp iA'],
    [440, 0, 'sB mB iHk mA'],
    [525, 0, 'sB sB sB wHp --f'],
  ),
  siege(t('The Pepper Mill'), 'sblp', [285, 70, 'iHp iH --f'], [450, 0, 'sWk sWx sHs wHx sH --s']),
  siege(t('Two Kings'), 'ffsbp', [305, 0, 'sWK wWx iHp iA'], [480, 0, 'sWk sWK wH --k']),
  siege(
    t('Twin Keeps'),
    'sfblp',
    [300, 50, 'sHk wHp sH --p'],
    [395, 0, 'iHx iA --f'],
    [490, 50, 'sHk wHp sH --s'],
  ),
  windy(
    -90,
    siege(
      t('The High Shelf'),
      'bfslb',
      [280, 0, 'sHk sT --p'],
      [385, 120, 'iHp wH --f'],
      [495, 200, 'sHk wHp sA'],
    ),
  ),
  siege(
    t('Castle Cabbage'),
    'fbslfp',
    [265, 0, 'sHk iT wH --p'],
    [390, 0, 'sWk sWK wHx iHp sA'],
    [515, 90, 'sHk wH --f'],
  ),
  ...MARCHES,
];

export const LEVEL_NAMES = LEVELS.map(({ name }) => name);

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}

export function fortOf(state: Relayed): Fort {
  return at(levelAt(state.level).forts, partOf(state));
}
