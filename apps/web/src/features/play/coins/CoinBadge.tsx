import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { useProfile } from '../../../shared/account/profile';
import { useSettings } from '../../../shared/page/settings';
import { Coins } from '../../../ui/Coins';
import styles from './CoinBadge.module.css';

export function CoinBadge(): ReactNode {
  const { flags } = useSettings();
  const total = useProfile().data?.total_coin ?? 0;
  if (!flags.coins || total <= 0) return null;
  return (
    <output className={styles.badge} aria-label={t('Your coins')}>
      {/* A new total is a new element, which hops. */}
      <Coins key={total} amount={total} />
    </output>
  );
}
