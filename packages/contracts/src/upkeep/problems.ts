import { t } from '../messages';

/** What a player may report about a game, in her words. */
export const GAME_PROBLEMS = {
  no_start: t('It does not start'),
  stuck: t('It freezes or crashes'),
  controls: t('The controls do not work'),
  unsuitable: t('It shows something that it should not'),
  other: t('Something else'),
} as const;
export type GameProblem = keyof typeof GAME_PROBLEMS;

/** A shorter visit to a game's page counts as leaving it at once. */
export const BRIEF_VISIT_SECONDS = 10;
export const VISITS_COUNTED_DAYS = 30;
/** Fewer visits than this say nothing about a game. */
export const FEWEST_VISITS = 5;
