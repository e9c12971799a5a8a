import { type Achievement, gamePath, type Tier } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../../messages';
import { ButtonLink } from '../../ui/Button';
import { Coins } from '../../ui/Coins';
import { Dialog } from '../../ui/Dialog';
import { formatDay } from '../../ui/format';
import { Meter } from '../../ui/Meter';
import { BadgeArt } from './BadgeArt';
import styles from './badges.module.css';

const TIER_NAMES: Record<Tier, string> = {
  bronze: t('bronze'),
  silver: t('silver'),
  gold: t('gold'),
  diamond: t('diamond'),
};

function describeRarity(share: number | null): string {
  if (!share) return t('Nobody yet');
  if (share < 0.001) return t('Under 0.1%');
  return t('{number}% of players', { number: Number((100 * share).toFixed(share < 0.1 ? 1 : 0)) });
}

export function BadgeDialog({
  achievement,
  onClose,
}: {
  achievement: Achievement;
  onClose: () => void;
}): ReactNode {
  const { name, description, tier, navigate, coins, rarity, earned_at, progress, goal } =
    achievement;
  const isAtGame = useLocation().pathname.endsWith(`/${navigate}`);
  const art = (
    <div className={styles.spotlight}>
      <BadgeArt badge={achievement} sizePx={176} />
    </div>
  );
  return (
    <Dialog title={name} art={art} onClose={onClose}>
      <p>{description}</p>
      {earned_at ? (
        <p className={styles.earned}>
          {t('Earned on {earnedAt}', { earnedAt: formatDay(earned_at) })}
        </p>
      ) : (
        goal > 1 && (
          <div>
            {navigate
              ? t('Best so far: {progress} of {goal}', { progress, goal })
              : t('So far: {progress} of {goal}', { progress, goal })}
            <Meter label={t('Progress')} value={progress} max={goal} />
          </div>
        )
      )}
      <dl className={styles.facts}>
        <div>
          <dt>{t('Tier')}</dt>
          <dd className={styles.tier}>{TIER_NAMES[tier]}</dd>
        </div>
        <div>
          <dt>{t('Who has it')}</dt>
          <dd>{describeRarity(rarity)}</dd>
        </div>
        {coins > 0 && (
          <div>
            <dt>{t('Reward')}</dt>
            <dd>
              <Coins amount={coins} />
            </dd>
          </div>
        )}
      </dl>
      {navigate && !isAtGame && <ButtonLink to={gamePath(navigate)}>{t('Play')}</ButtonLink>}
    </Dialog>
  );
}
