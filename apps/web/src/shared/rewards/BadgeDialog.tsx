import { type Achievement, gamePath } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ButtonLink } from '../../ui/Button';
import { Coins } from '../../ui/Coins';
import { Dialog } from '../../ui/Dialog';
import { formatDay, formatNumber } from '../../ui/format';
import { Meter } from '../../ui/Meter';
import { BadgeArt } from './BadgeArt';
import styles from './badges.module.css';

function describeRarity(share: number | null): string {
  if (!share) return 'Nobody yet';
  if (share < 0.001) return 'Under 0.1%';
  return `${Number((100 * share).toFixed(share < 0.1 ? 1 : 0))}% of players`;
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
        <p className={styles.earned}>Earned on {formatDay(earned_at)}</p>
      ) : (
        goal > 1 && (
          <div>
            {navigate ? 'Best so far' : 'So far'}: {formatNumber(progress)} of {formatNumber(goal)}
            <Meter label="Progress" value={progress} max={goal} />
          </div>
        )
      )}
      <dl className={styles.facts}>
        <div>
          <dt>Tier</dt>
          <dd className={styles.tier}>{tier}</dd>
        </div>
        <div>
          <dt>Who has it</dt>
          <dd>{describeRarity(rarity)}</dd>
        </div>
        {coins > 0 && (
          <div>
            <dt>Reward</dt>
            <dd>
              <Coins amount={coins} />
            </dd>
          </div>
        )}
      </dl>
      {navigate && !isAtGame && <ButtonLink to={gamePath(navigate)}>Play</ButtonLink>}
    </Dialog>
  );
}
