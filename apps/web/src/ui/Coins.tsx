import type { ReactNode } from 'react';
import { t } from '../messages';
import coin from './art/coin.svg';
import styles from './Coins.module.css';
import { formatNumber } from './format';

export function Coin({ sizePx = 22 }: { sizePx?: number }): ReactNode {
  return <img src={coin} alt="" width={sizePx} height={sizePx} />;
}

export function Coins({ amount }: { amount: number }): ReactNode {
  return (
    <span className={styles.coins}>
      <Coin />
      {formatNumber(amount)}
      <span className="visually-hidden"> {t('coins')}</span>
    </span>
  );
}
