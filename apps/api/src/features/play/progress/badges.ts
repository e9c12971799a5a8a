/** Every achievement as the site shows it: those that games declare, and those across the site. */
import { type Badge, type Tier, TIERS } from '@playloft/contracts';
import { type Achievement, at, goalOf, type Meta } from '@playloft/engine/rules';
import { t } from '../../../messages';

const WORTH: Record<Tier, { coins: number; points: number }> = {
  bronze: { coins: 15, points: 10 },
  silver: { coins: 30, points: 25 },
  gold: { coins: 60, points: 50 },
  diamond: { coins: 120, points: 100 },
};

/** What stands for a game in the rows of achievements across the site. */
export const SITE = '';

export function keyOf({ navigate, id }: Pick<Badge, 'navigate' | 'id'>): string {
  return `${navigate ?? SITE}/${id}`;
}

function emblemOf({ cue, without, leastScore, leastLevel }: Achievement): Badge['emblem'] {
  if (without) return 'flawless';
  if (cue) return 'feat';
  if (leastScore) return 'score';
  return leastLevel ? 'level' : 'win';
}

/** The first of a game's list is bronze and the last diamond, with the others spread between. */
function tierAt(place: number, count: number): Tier {
  return at(TIERS, Math.floor(((TIERS.length - 1) * place) / Math.max(1, count - 1)));
}

export function badgesOf({ slug, coins, achievements = [] }: Meta): Badge[] {
  return achievements.map((achievement, place) => {
    const tier = tierAt(place, achievements.length);
    return {
      id: achievement.id,
      navigate: slug,
      name: achievement.name,
      description: achievement.description,
      tier,
      emblem: emblemOf(achievement),
      goal: goalOf(achievement),
      coins: coins ? WORTH[tier].coins : 0,
      points: WORTH[tier].points,
    };
  });
}

/** What the achievements across the site count, by their emblems. */
export type Totals = Record<'runs' | 'win' | 'games' | 'days' | 'quests', number>;

export type SiteBadge = Badge & { emblem: keyof Totals };

const TASKS: Record<keyof Totals, (goal: number) => string> = {
  runs: (goal) =>
    goal === 1 ? t('Finish a run of any game.') : t('Finish {goal} runs.', { goal }),
  win: (goal) => t('Win {goal} times.', { goal }),
  games: (goal) => t('Finish runs of {goal} different games.', { goal }),
  days: (goal) => t('Play on {goal} days. They need not be in a row.', { goal }),
  quests: (goal) => t('Finish {goal} quests.', { goal }),
};

function across(
  id: string,
  name: string,
  tier: Tier,
  emblem: keyof Totals,
  goal: number,
): SiteBadge {
  const description = TASKS[emblem](goal);
  return { id, navigate: null, name, description, tier, emblem, goal, ...WORTH[tier] };
}

export const SITE_BADGES = [
  across('lift-off', t('Lift-Off'), 'bronze', 'runs', 1),
  across('explorer', t('Explorer'), 'bronze', 'games', 5),
  across('back-again', t('Back Again'), 'bronze', 'days', 2),
  across('helping-hand', t('Helping Hand'), 'bronze', 'quests', 3),
  across('winner', t('Winner'), 'silver', 'win', 10),
  across('regular', t('Regular'), 'silver', 'days', 7),
  across('century', t('Century'), 'silver', 'runs', 100),
  across('globetrotter', t('Globetrotter'), 'gold', 'games', 20),
  across('adventurer', t('Adventurer'), 'gold', 'quests', 25),
  across('champion', t('Champion'), 'gold', 'win', 100),
  across('old-friend', t('Old Friend'), 'diamond', 'days', 60),
  across('seen-it-all', t('Far and Wide'), 'diamond', 'games', 45),
  across('legend', t('Legend'), 'diamond', 'quests', 150),
];
