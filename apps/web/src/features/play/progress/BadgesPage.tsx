import { type Achievement, type Game, gamePath, PAGES, type ResponseOf } from '@playloft/contracts';
import { Globe } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { Loaded } from '../../../shared/api/Loaded';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { BadgeShelf } from '../../../shared/rewards/BadgeShelf';
import { MyLevel } from '../../../shared/rewards/Level';
import { RewardPage } from '../../../shared/rewards/RewardPage';
import { useAchievements } from '../../../shared/rewards/useAchievements';
import { Badge } from '../../../ui/Badge';
import { Card } from '../../../ui/layout';
import { Marker } from '../../../ui/LazySection';
import { Empty } from '../../../ui/states';
import { Tabs } from '../../../ui/Tabs';
import { tallyOf } from './GameBadges';
import styles from './progress.module.css';

const FILTERS = { all: t('All'), earned: t('Earned'), begun: t('Under way') };
const GROUPS_AT_A_TIME = 6;

const TESTS: Record<keyof typeof FILTERS, (achievement: Achievement) => unknown> = {
  all: () => true,
  earned: ({ earned_at }) => earned_at,
  begun: ({ earned_at, progress }) => !earned_at && progress > 0,
};

function Group({
  game,
  all,
  shown,
}: {
  game?: Game;
  all: Achievement[];
  shown: Achievement[];
}): ReactNode {
  const icon = game ? (
    <Link to={gamePath(game.slug)} aria-label={t('Play {game}', { game: game.name })}>
      <Thumbnail image={game.image} sizePx={44} />
    </Link>
  ) : (
    <Badge icon={Globe} hue="sky" sizePx={44} />
  );
  return (
    <Card
      title={game?.name ?? t('Across the site')}
      icon={icon}
      action={<span className={styles.tally}>{tallyOf(all)}</span>}
    >
      <BadgeShelf achievements={shown} />
    </Card>
  );
}

function Collection({ achievements, games }: ResponseOf<'user/get_achievements'>): ReactNode {
  const [filter, setFilter] = useState<keyof typeof FILTERS>('all');
  const [count, setCount] = useState(GROUPS_AT_A_TIME);
  const showMore = useCallback(() => setCount((before) => before + GROUPS_AT_A_TIME), []);
  const hasBegun = (all: Achievement[]): number => Number(all.some(({ progress }) => progress > 0));
  const groups = [undefined, ...games]
    .map((game) => {
      const all = achievements.filter(({ navigate }) => navigate === (game?.slug ?? null));
      return { game, all, shown: all.filter(TESTS[filter]) };
    })
    .filter(({ shown }) => shown.length > 0)
    .toSorted((one, other) => hasBegun(other.all) - hasBegun(one.all));

  return (
    <>
      <Tabs label={t('Show')} choices={FILTERS} value={filter} onChange={setFilter} />
      {groups.length === 0 && (
        <Empty title={t('None yet')}>{t('Finish a game, and see what it brings.')}</Empty>
      )}
      <div className={styles.groups}>
        {groups.slice(0, count).map((group) => (
          <Group key={group.game?.slug ?? ''} {...group} />
        ))}
      </div>
      {count < groups.length && <Marker key={count} onReached={showMore} />}
    </>
  );
}

export function BadgesPage(): ReactNode {
  return (
    <RewardPage
      page={PAGES.badges}
      art="trophy"
      hue="grape"
      standing={<MyLevel invitation={t('Badges stay on this device until you log in.')} />}
    >
      <Loaded query={useAchievements()}>{(answer) => <Collection {...answer} />}</Loaded>
    </RewardPage>
  );
}
