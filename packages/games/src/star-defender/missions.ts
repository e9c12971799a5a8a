/** Four sectors of five missions. Each sector ends with a flagship. */
import type { Kind } from './enemies';
import type { FormationName } from './formations';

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
  mission('First Patrol', line, vee, snake, swoop, line, snake, wasps),
  mission('Stingers', vee, wasps, snake, raid, swoop, swarm, vee),
  mission('Rock Shower', snake, rocks, raid, rocks, halo, vee, rocks, swarm),
  mission('Heavy Escort', swoop, wasps, beetles, snake, halo, raid, beetles, viper),
  mission('The Crab', vee, snake, raid, swarm, ['crab', 'flagship']),
  mission('Manta Run', snake, raid, mantas, swoop, halo, mantas, beetles, viper),
  mission('Carousel', vee, viper, carousel, rocks, raid, carousel, swarm, mantas),
  mission('Minefield', snake, wasps, rocks, orbs, swoop, rocks, viper, orbs),
  mission('Crossfire', raid, viper, beetles, mantas, raid, halo, orbs, swarm, beetles),
  mission('The Squid', snake, raid, mantas, carousel, ['squid', 'flagship']),
  mission('Ember Belt', vee, rocks, viper, rocks, beetles, rocks, carousel, raid, rocks),
  mission('Armada', snake, raid, swarm, mantas, armada, viper, beetles, armada),
  mission('Twin Suns', swoop, viper, orbs, raid, orbs, mantas, halo, orbs, carousel),
  mission('Hive Gate', wasps, raid, swarm, viper, halo, beetles, swarm, raid, armada),
  mission('The Hornet', snake, viper, halo, beetles, swarm, ['hornet', 'flagship']),
  mission('Deep Dark', vee, raid, mantas, orbs, rocks, carousel, viper, beetles, armada),
  mission('Gauntlet', snake, viper, beetles, orbs, mantas, raid, beetles, carousel, orbs, swarm),
  mission(
    'Shattered Moon',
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
    'Royal Guard',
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
  mission('The Queen', snake, viper, carousel, orbs, armada, ['queen', 'flagship']),
];
