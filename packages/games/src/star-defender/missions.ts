/** Four sectors of five missions. Each sector ends with a flagship. */
import type { Kind } from './enemies';
import type { FormationName } from './formations';
import { t } from './messages';

export type Wave = readonly [Kind, FormationName];

export interface Mission {
  name: string;
  waves: Wave[];
}

export const MISSIONS_A_SECTOR = 5;

const line: Wave = ['drone', 'line'];
const vee: Wave = ['drone', 'vee'];
const snake: Wave = ['drone', 'snake'];
const swoop: Wave = ['drone', 'swoop'];
const wasps: Wave = ['wasp', 'line'];
const raid: Wave = ['wasp', 'swoop'];
const swarm: Wave = ['wasp', 'grid'];
const halo: Wave = ['wasp', 'ring'];
const viper: Wave = ['wasp', 'snake'];
const rocks: Wave = ['rock', 'rain'];
const beetles: Wave = ['beetle', 'pair'];
const mantas: Wave = ['manta', 'vee'];
const carousel: Wave = ['manta', 'ring'];
const orbs: Wave = ['orb', 'pair'];
const armada: Wave = ['manta', 'grid'];

const mission = (name: string, ...waves: Wave[]): Mission => ({ name, waves });

export const MISSIONS: Mission[] = [
  mission(t('First Patrol'), line, vee, snake, swoop, line, snake, wasps),
  mission(t('Stingers'), vee, wasps, snake, raid, swoop, swarm, vee),
  mission(t('Rock Shower'), snake, rocks, raid, rocks, halo, vee, rocks, swarm),
  mission(t('Heavy Escort'), swoop, wasps, beetles, snake, halo, raid, beetles, viper),
  mission(t('The Crab'), vee, snake, raid, swarm, ['crab', 'flagship']),
  mission(t('Manta Run'), snake, raid, mantas, swoop, halo, mantas, beetles, viper),
  mission(t('Carousel'), vee, viper, carousel, rocks, raid, carousel, swarm, mantas),
  mission(t('Minefield'), snake, wasps, rocks, orbs, swoop, rocks, viper, orbs),
  mission(t('Crossfire'), raid, viper, beetles, mantas, raid, halo, orbs, swarm, beetles),
  mission(t('The Squid'), snake, raid, mantas, carousel, ['squid', 'flagship']),
  mission(t('Ember Belt'), vee, rocks, viper, rocks, beetles, rocks, carousel, raid, rocks),
  mission(t('Armada'), snake, raid, swarm, mantas, armada, viper, beetles, armada),
  mission(t('Twin Suns'), swoop, viper, orbs, raid, orbs, mantas, halo, orbs, carousel),
  mission(t('Hive Gate'), wasps, raid, swarm, viper, halo, beetles, swarm, raid, armada),
  mission(t('The Hornet'), snake, viper, halo, beetles, swarm, ['hornet', 'flagship']),
  mission(t('Deep Dark'), vee, raid, mantas, orbs, rocks, carousel, viper, beetles, armada),
  mission(t('Gauntlet'), snake, viper, beetles, orbs, mantas, raid, beetles, carousel, orbs, swarm),
  mission(
    t('Shattered Moon'),
    raid,
    rocks,
    halo,
    rocks,
    orbs,
    rocks,
    armada,
    rocks,
    beetles,
    carousel,
  ),
  mission(
    t('Royal Guard'),
    viper,
    raid,
    armada,
    beetles,
    carousel,
    orbs,
    mantas,
    swarm,
    beetles,
    armada,
  ),
  mission(t('The Queen'), snake, viper, carousel, orbs, armada, ['queen', 'flagship']),
];
