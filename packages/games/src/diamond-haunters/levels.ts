/** What each maze holds. The maze itself is dug afresh for every run. */
import { t } from './messages';

export type Habit = 'drifter' | 'hunter' | 'trickster' | 'wraith' | 'shy' | 'queen';
export type Setting = 'garden' | 'crypt' | 'manor' | 'tower';

export interface Level {
  name: string;
  setting: Setting;
  /** Tiles along each side, walls included. Always odd. */
  size: number;
  doors: number;
  ghosts: readonly Habit[];
}

/** In tiles a tick. */

export const GHOST_SPEEDS: Record<Habit, number> = {
  drifter: 0.036,
  hunter: 0.044,
  trickster: 0.046,
  wraith: 0.018,
  shy: 0.062,
  queen: 0.02,
};

const ROWS: readonly [string, Setting, number, number, ...Habit[]][] = [
  [t('The gate'), 'garden', 9, 0, 'drifter'],
  [t('Yew walk'), 'garden', 11, 0, 'drifter', 'drifter'],
  [t('Locked out'), 'garden', 11, 1, 'drifter', 'drifter'],
  [t('Footsteps'), 'garden', 11, 1, 'hunter', 'drifter'],
  [t('Rose maze'), 'garden', 13, 1, 'hunter', 'drifter', 'drifter'],
  [t('Head them off'), 'garden', 13, 1, 'trickster', 'hunter'],
  [t('Cellar steps'), 'crypt', 13, 2, 'hunter', 'drifter', 'drifter'],
  [t('Thin walls'), 'crypt', 13, 1, 'wraith', 'drifter', 'drifter'],
  [t('Bone alley'), 'crypt', 15, 2, 'trickster', 'hunter', 'drifter'],
  [t('Behind you'), 'crypt', 13, 1, 'shy', 'shy', 'drifter'],
  [t('The vault'), 'crypt', 15, 2, 'wraith', 'hunter', 'drifter', 'drifter'],
  [t('Cold spot'), 'crypt', 15, 2, 'shy', 'trickster', 'drifter', 'drifter'],
  [t('Catacombs'), 'crypt', 17, 2, 'wraith', 'hunter', 'trickster', 'drifter'],
  [t('The hall'), 'manor', 15, 3, 'hunter', 'hunter', 'drifter', 'drifter'],
  [t('Library'), 'manor', 17, 2, 'shy', 'shy', 'wraith', 'drifter'],
  [t('Long gallery'), 'manor', 17, 3, 'trickster', 'trickster', 'hunter', 'drifter'],
  [t('Ballroom'), 'manor', 17, 3, 'wraith', 'shy', 'hunter', 'drifter', 'drifter'],
  [t('West wing'), 'manor', 19, 3, 'hunter', 'trickster', 'shy', 'drifter', 'drifter'],
  [t('The attic'), 'manor', 19, 3, 'wraith', 'wraith', 'hunter', 'shy', 'drifter'],
  [t('Midnight'), 'manor', 19, 3, 'wraith', 'hunter', 'trickster', 'shy', 'drifter'],
  [t('The Pale Queen'), 'tower', 13, 0, 'queen', 'drifter'],
  [t('Winding stair'), 'tower', 17, 3, 'shy', 'shy', 'trickster', 'hunter'],
  [t('The Queen’s guard'), 'tower', 15, 1, 'queen', 'hunter', 'trickster'],
  [t('Belfry'), 'tower', 19, 3, 'trickster', 'trickster', 'wraith', 'shy', 'hunter'],
  [t('The throne room'), 'tower', 19, 3, 'queen', 'hunter', 'shy', 'trickster', 'drifter'],
];

/** It takes a flash to put out each of her candles, and each makes her faster by `haste`. */
export const QUEEN = { candles: 4, haste: 0.005, touch: 0.8, goneTicks: 200 };

export const LEVELS: readonly Level[] = ROWS.map(([name, setting, size, doors, ...ghosts]) => ({
  name,
  setting,
  size,
  doors,
  ghosts,
}));
