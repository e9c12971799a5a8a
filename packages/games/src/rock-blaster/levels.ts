import { at } from '@playloft/engine/rules';
import { t } from './messages';
import type { Sort } from './state';

export interface Level {
  name: string;
  waves: Sort[][];
  hasWell: boolean;
}

const SORTS: Record<string, Sort> = {
  r: 'rock',
  i: 'iron',
  c: 'comet',
  m: 'mine',
  s: 'saucer',
  n: 'sniper',
  t: 'mother',
  o: 'toaster',
  w: 'whisk',
};

/** A letter for each foe, and a bar between two waves. */
function sector(name: string, waves: string, hasWell = false): Level {
  return {
    name,
    hasWell,
    waves: waves.split('|').map((wave) => wave.split('').flatMap((letter) => SORTS[letter] ?? [])),
  };
}

export const LEVELS: readonly Level[] = [
  sector(t('Warm the Pan'), 'r|rr|rr'),
  sector(t('Corn Belt'), 'rr|rr|rrr'),
  sector(t('Burrs'), 'rm|rrmm'),
  sector(t('Minefield'), 'rrm|mmmm|rrmm'),
  sector(t('Flying Crockery'), 'rs|rrs|rrsm'),
  sector(t('Tea Time'), 'rrs|ssm|rrrs'),
  sector(t('Cast Iron'), 'ir|irs|iim'),
  sector(t('Shooting Stars'), 'rrc|rccm|rricc'),
  sector(t('Rush Hour'), 'rrsc|irmm|rrrsc'),
  sector(t('The Teapot'), 'rrs|rrmm|t'),
  sector(t('The Plughole'), 'rr|rrm|rrrs', true),
  sector(t('Round and Round'), 'rrc|irs|rrmmc', true),
  sector(t('Sharp Spoons'), 'rn|rrn|rrnmm'),
  sector(t('Crossfire'), 'rrns|innm|rrrnn'),
  sector(t('Hailstorm'), 'rccc|rrccm|iicccc'),
  sector(t('Heavy Metal'), 'iim|iinc|iiinm', true),
  sector(t('Swarm'), 'ro|rrnmo|rrroon'),
  sector(t('The Full Service'), 'rrssnn|innnmc|rrrssnnn'),
  sector(t('Boiling Point'), 'rrrcnn|iionnc|rrrrccnnn', true),
  sector(t('High Tea'), 'rrinn|iiccmmn|trrnn', true),
  sector(t('Whisked Away'), 'rrw|rrwm|irws|rrrww'),
  sector(t('Scrambled'), 'rrwc|iiwo|rrwwn|rrrwcc'),
  sector(t('Breakfast Rush'), 'rroo|irwss|rrnnw|iiooc', true),
  sector(t('Washing Up'), 'rrssw|iinnw|rrrwwcc|rrrnnoo'),
  sector(t('The Last Straw'), 'rrwwn|iioocc|trw|ttww', true),
];

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}
