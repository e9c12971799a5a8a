/** A game lists its achievements from easy to rare, and their place in the list gives their tier. */
export const TIERS = ['bronze', 'silver', 'gold', 'diamond'] as const;

export type Tier = (typeof TIERS)[number];

export const QUEST_PERIODS = ['day', 'week'] as const;

/** What a quest counts: runs, wins, different games or categories, new games, or days with a run. */
export const QUEST_KINDS = ['runs', 'wins', 'games', 'categories', 'new_games', 'days'] as const;

export type QuestKind = (typeof QUEST_KINDS)[number];

/** Level 2 takes 40 points, and each level 20 more than the one before. */
export function pointsForLevel(level: number): number {
  return 10 * (level - 1) * (level + 2);
}

export function levelAt(points: number): number {
  let level = 1;
  while (pointsForLevel(level + 1) <= points) level += 1;
  return level;
}
