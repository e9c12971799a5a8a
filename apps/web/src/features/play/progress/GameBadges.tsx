import { type Achievement, PAGES } from '@playloft/contracts';
import { Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { BadgeShelf } from '../../../shared/rewards/BadgeShelf';
import { useAchievements } from '../../../shared/rewards/useAchievements';
import { Badge } from '../../../ui/Badge';
import { ButtonLink } from '../../../ui/Button';
import { Card } from '../../../ui/layout';

export function tallyOf(achievements: Achievement[]): string {
  return t('{count} of {total}', {
    count: achievements.filter(({ earned_at }) => earned_at).length,
    total: achievements.length,
  });
}

/** On a game's own page. */
export function GameBadges({ slug }: { slug: string }): ReactNode {
  const achievements = useAchievements(slug).data?.achievements ?? [];
  if (achievements.length === 0) return null;
  const all = (
    <ButtonLink tone="text" to={PAGES.badges.path}>
      {t('All badges')}
    </ButtonLink>
  );
  return (
    <Card
      title={t('Badges: {tally}', { tally: tallyOf(achievements) })}
      icon={<Badge icon={Medal} hue="sun" />}
      action={all}
    >
      <BadgeShelf achievements={achievements} />
    </Card>
  );
}
