import { at } from '@playloft/engine/rules';
import { t } from './messages';

export interface Rival {
  name: string;
  colors: number;
  /** Rows of geodes that both start with. */
  bedrock?: number;
  hasStars?: true;
  /** Its geodes take two cracks. */
  isFlinty?: true;
  /** Geodes drip into both wells from the start, and not only in a long duel. */
  isCrumbling?: true;
  /** Its smoke drifts up her well, and hides a part of the heap. */
  isSmoky?: true;
}

export const RIVALS: readonly Rival[] = [
  { name: t('Dozy Moss'), colors: 3 },
  { name: t('Pebble'), colors: 3, bedrock: 2 },
  { name: t('Little Flare'), colors: 4 },
  { name: t('Drizzle'), colors: 4, bedrock: 2 },
  { name: t('Stardust'), colors: 4, hasStars: true },
  { name: t('Aunt Amber'), colors: 3, bedrock: 5 },
  { name: t('Bramblehorn'), colors: 4, hasStars: true, bedrock: 3 },
  { name: t('Flint'), colors: 4, isFlinty: true },
  { name: t('Coral'), colors: 4, hasStars: true, isFlinty: true },
  { name: t('Baron Basalt'), colors: 4, bedrock: 4, isFlinty: true },
  { name: t('Rumble'), colors: 4, isCrumbling: true },
  { name: t('Frostfang'), colors: 4, hasStars: true, isCrumbling: true },
  { name: t('Quicksilver'), colors: 3, isFlinty: true },
  { name: t('Iris'), colors: 5, hasStars: true },
  { name: t('Duchess Dusk'), colors: 5, hasStars: true, bedrock: 2 },
  { name: t('Old Magma'), colors: 4, bedrock: 3, isCrumbling: true, isSmoky: true },
  { name: t('Thunderjaw'), colors: 4, isFlinty: true, isCrumbling: true },
  { name: t('Nightshade'), colors: 5, isFlinty: true, hasStars: true, isSmoky: true },
  { name: t('The Miser'), colors: 4, bedrock: 5, isFlinty: true },
  { name: t('Queen Aurum'), colors: 5, hasStars: true, isFlinty: true, isCrumbling: true },
];

export function rivalAt(level: number): Rival {
  return at(RIVALS, level - 1);
}
