/** The eight clubs. Each has nine points shared among three ratings, so none is simply the best. */
import { at } from '@playloft/engine/rules';
import { t } from './messages';

export interface Team {
  name: string;
  /** From 1 to 5: how fast the shots fly, how much a bend deceives, and how fast the keeper dives. */
  power: number;
  curl: number;
  gloves: number;
}

export const TEAMS: readonly Team[] = [
  { name: t('Foxes'), power: 3, curl: 3, gloves: 3 },
  { name: t('Sharks'), power: 4, curl: 1, gloves: 4 },
  { name: t('Wasps'), power: 4, curl: 4, gloves: 1 },
  { name: t('Vipers'), power: 2, curl: 5, gloves: 2 },
  { name: t('Bulls'), power: 5, curl: 2, gloves: 2 },
  { name: t('Owls'), power: 1, curl: 4, gloves: 4 },
  { name: t('Comets'), power: 4, curl: 3, gloves: 2 },
  { name: t('Krakens'), power: 2, curl: 2, gloves: 5 },
];

export const teamAt = (index: number): Team => at(TEAMS, index);

/** What a rating multiplies by, where each point above or below the middle is worth `step`. */
export function edgeOf(rating: number, step: number): number {
  return 1 + step * (rating - 3);
}
