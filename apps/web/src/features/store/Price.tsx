import type { Product } from '@playloft/contracts';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { formatMoney } from '../../ui/money';
import styles from './Price.module.css';

const STARS = [1, 2, 3, 4, 5];

export function Price({ product }: { product: Product }): ReactNode {
  const { price, sale_price, discountPercentage, currency } = product;
  return (
    <span className={styles.price}>
      <strong>{formatMoney(sale_price, currency)}</strong>
      {Number(discountPercentage) > 0 && (
        <>
          <s>
            <span className="visually-hidden">{t('List price')} </span>
            {formatMoney(price, currency)}
          </s>
          <span className={styles.discount}>
            {t('{discountPercentage}% off', { discountPercentage })}
          </span>
        </>
      )}
    </span>
  );
}

export function Rating({ star }: Pick<Product, 'star'>): ReactNode {
  return (
    <span className={styles.rating}>
      {STARS.map((place) => (
        <Star key={place} size={16} className={place <= Number(star) ? styles.lit : undefined} />
      ))}
      <span>
        {t('Editor’s rating')}
        <span className="visually-hidden">: {t('{stars} of 5', { stars: star })}</span>
      </span>
    </span>
  );
}
