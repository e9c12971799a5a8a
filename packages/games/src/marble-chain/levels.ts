import { at } from '@playloft/engine/rules';
import { t } from './messages';
import { PEARL, type Reef, REEFS, type Track } from './reefs';

export interface Level {
  name: string;
  reef: keyof typeof REEFS;
  hues: number;
  /** For each track. */
  pearls: number;
  /** In units a second. */
  speed: number;
  /** Where on each track a tunnel begins, as a share of its length. */
  tunnels: number[];
}

/** The level at which each of these first appears. */
export const FIRST = { ebb: 4, urchin: 9, surge: 14 };
export const TUNNEL_LENGTH = 190;

function dive(
  name: string,
  reef: Level['reef'],
  hues: number,
  pearls: number,
  speed: number,
  ...tunnels: number[]
): Level {
  return { name, reef, hues, pearls, speed, tunnels };
}

export const LEVELS: readonly Level[] = [
  dive(t('Rock Pool'), 'spiral', 3, 80, 26),
  dive(t('The Shallows'), 'meander', 3, 90, 30),
  dive(t('Four Colours'), 'clover', 4, 60, 36),
  dive(t('Ebb Tide'), 'hairpin', 4, 70, 42),
  dive(t('Sea Meadow'), 'spiral', 4, 85, 49),
  dive(t('The Arch'), 'clover', 4, 80, 44, 0.45),
  dive(t('Hide and Seek'), 'meander', 4, 85, 47, 0.4, 0.72),
  dive(t('Coral Caves'), 'hairpin', 4, 90, 52, 0.3, 0.62),
  dive(t('Urchin Bay'), 'spiral', 5, 85, 47),
  dive(t('Kelp Forest'), 'clover', 5, 85, 44, 0.6),
  dive(t('Two Crabs'), 'twins', 4, 45, 25),
  dive(t('Whirlpool'), 'whirl', 4, 55, 29),
  dive(t('Twin Arches'), 'twins', 4, 60, 29, 0.6),
  dive(t('Surge'), 'meander', 5, 95, 51),
  dive(t('Twilight'), 'hairpin', 5, 105, 56, 0.5),
  dive(t('The Wreck'), 'whirl', 5, 60, 32, 0.45),
  dive(t('Six Colours'), 'spiral', 6, 100, 59, 0.55),
  dive(t('The Trench'), 'clover', 6, 100, 42, 0.3, 0.7),
  dive(t('Cross Currents'), 'twins', 5, 70, 29, 0.3),
  dive(t('The Eel’s Larder'), 'whirl', 6, 70, 39, 0.3, 0.65),
];

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}

export function reefOf(level: number): Reef {
  return REEFS[levelAt(level).reef]();
}

/** Whether a shot could reach a pearl there. */
export function isInTheOpen(level: number, { length }: Track, along: number): boolean {
  return (
    along > PEARL &&
    levelAt(level).tunnels.every(
      (share) => along < share * length || along > share * length + TUNNEL_LENGTH,
    )
  );
}
