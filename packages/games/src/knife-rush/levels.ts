/** The stages. Every fifth is a boss. Angles are in turns, and speeds in turns a second. */
import { at } from '@playloft/engine/rules';
import { t } from './messages';

export type Spin = 'steady' | 'swing' | 'pulse' | 'stutter' | 'rewind';
export type Wood = 'oak' | 'birch' | 'cherry' | 'cheese' | 'melon' | 'cookie' | 'shield';

export interface Stage {
  wood: Wood;
  spin: Spin;
  speed: number;
  /** Knives to throw, and what is on the target already. */
  knives: number;
  stuck: number;
  apples: number;
  /** Armour that no knife goes through. */
  plates: number;
  boss?: string;
}

function log(spin: Spin, speed: number, knives: number, stuck: number, plates = 0): Stage {
  const wood = plates > 0 ? 'cherry' : spin === 'steady' ? 'oak' : 'birch';
  return { wood, spin, speed, knives, stuck, plates, apples: 2 };
}

function boss(name: string, wood: Wood, stage: Stage): Stage {
  return { ...stage, wood, boss: name, apples: 3 };
}

export const STAGES_A_BOSS = 5;

export const STAGES: readonly Stage[] = [
  log('steady', 0.26, 5, 0),
  log('steady', -0.32, 6, 1),
  log('pulse', 0.32, 7, 1),
  log('steady', 0.42, 7, 2),
  boss(t('The Big Cheese'), 'cheese', log('pulse', -0.38, 10, 1)),
  log('swing', 0.45, 7, 1),
  log('stutter', 0.36, 7, 2),
  log('steady', -0.5, 8, 3),
  log('swing', -0.55, 8, 2),
  boss(t('Mighty Melon'), 'melon', log('stutter', 0.42, 11, 2)),
  log('steady', 0.38, 7, 0, 1),
  log('rewind', 0.45, 8, 2),
  log('pulse', -0.46, 8, 1, 1),
  log('stutter', -0.48, 8, 1, 2),
  boss(t('Tough Cookie'), 'cookie', log('rewind', -0.52, 12, 2)),
  log('swing', 0.65, 9, 2, 1),
  log('steady', 0.66, 9, 2, 1),
  log('rewind', 0.58, 9, 1, 2),
  log('pulse', 0.58, 9, 2, 2),
  boss(t('Iron Baron'), 'shield', log('rewind', 0.6, 11, 0, 3)),
];

/** After the last boss the harder half comes round again, this much faster each time. */
const SPEED_UP_A_LAP = 0.35;
const LAP = STAGES.length / 2;

export function stageAt(index: number): Stage {
  if (index < STAGES.length) return at(STAGES, index);
  const stage = at(STAGES, LAP + (index % LAP));
  return { ...stage, speed: stage.speed * (1 + SPEED_UP_A_LAP * (Math.floor(index / LAP) - 1)) };
}
