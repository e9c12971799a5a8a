import { CATEGORY_LISTINGS, gamePath, PAGES, type Quest } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Check, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { Loaded } from '../../../shared/api/Loaded';
import { viewQuery } from '../../../shared/api/queries';
import { LISTING_LOOKS } from '../../../shared/catalogue/looks';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { MyLevel } from '../../../shared/rewards/Level';
import { RewardPage } from '../../../shared/rewards/RewardPage';
import { useUserId } from '../../../shared/session/session';
import { Badge } from '../../../ui/Badge';
import { Coins } from '../../../ui/Coins';
import { Countdown } from '../../../ui/Countdown';
import { Section } from '../../../ui/layout';
import { Meter } from '../../../ui/Meter';
import { rich } from '../../../ui/rich';
import { Empty } from '../../../ui/states';
import styles from './progress.module.css';

const ART: Record<Quest['kind'], string> = {
  runs: 'runs',
  wins: 'win',
  games: 'games',
  categories: 'quests',
  new_games: 'quests',
  days: 'days',
};

/** So that the new day's show without a reload. */
const REFRESH_MS = 60_000;

function QuestCard({
  title,
  kind,
  category,
  period,
  coins,
  progress,
  goal,
  done_at,
  games,
}: Quest): ReactNode {
  return (
    <li className={styles.quest} data-period={period} data-done={done_at !== null}>
      {category ? (
        <Badge {...LISTING_LOOKS[CATEGORY_LISTINGS[category]]} sizePx={56} />
      ) : (
        <img src={`/looks/emblem-${ART[kind]}.svg`} alt="" width={56} height={56} />
      )}
      <h3>{title}</h3>
      <span className={styles.reward}>
        {done_at && <Check size={18} aria-label={t('Done')} />}
        <Coins amount={coins} />
      </span>
      <div className={styles.progress}>
        <Meter label={title} value={progress} max={goal} />
        {done_at ? t('Done!') : `${progress} / ${goal}`}
      </div>
      {!done_at && (
        <nav aria-label={t('Games for: {title}', { title })}>
          {games.map(({ slug, name, image }) => (
            <Link key={slug} to={gamePath(slug)} aria-label={t('Play {name}', { name })}>
              <Thumbnail image={image} sizePx={96} />
            </Link>
          ))}
        </nav>
      )}
    </li>
  );
}

function Period({ title, quests }: { title: string; quests: Quest[] }): ReactNode {
  const [first] = quests;
  if (!first) return null;
  const clock = (
    <span className={styles.tally}>
      <Clock size={16} />{' '}
      {rich((slot) =>
        t('New in {countdown}', { countdown: slot(<Countdown until={first.ends_at} />) }),
      )}
    </span>
  );
  return (
    <Section title={title} action={clock}>
      <ul className={styles.quests}>
        {quests.map((quest) => (
          <QuestCard key={quest.id} {...quest} />
        ))}
      </ul>
    </Section>
  );
}

export function QuestsPage(): ReactNode {
  const query = useQuery({
    ...viewQuery(useUserId(), 'user/get_quests', {}),
    staleTime: 0,
    refetchInterval: REFRESH_MS,
  });
  return (
    <RewardPage
      page={PAGES.quests}
      art="chest"
      hue="mint"
      standing={<MyLevel invitation={t('Log in, and your games count for these.')} />}
    >
      <Loaded query={query}>
        {({ quests }) => (
          <>
            {quests.length === 0 && (
              <Empty title={t('No quests today')}>{t('Please look in again tomorrow.')}</Empty>
            )}
            <Period title={t('Today')} quests={quests.filter(({ period }) => period === 'day')} />
            <Period
              title={t('This week')}
              quests={quests.filter(({ period }) => period === 'week')}
            />
          </>
        )}
      </Loaded>
    </RewardPage>
  );
}
