/** What a player may report about a game, in her words. */
export const GAME_PROBLEMS = {
  no_start: 'It does not start',
  stuck: 'It freezes or crashes',
  controls: 'The controls do not work',
  unsuitable: 'It shows something that it should not',
  other: 'Something else',
} as const;
export type GameProblem = keyof typeof GAME_PROBLEMS;

/** A shorter visit to a game's page counts as leaving it at once. */
export const BRIEF_VISIT_SECONDS = 10;
export const VISITS_COUNTED_DAYS = 30;
/** Fewer visits than this say nothing about a game. */
export const FEWEST_VISITS = 5;
