import { type Dashboard, LISTING_TITLES, listingPath } from '@playloft/contracts';
import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { LISTING_LOOKS } from '../../../shared/catalogue/looks';
import { Tile } from '../../../shared/catalogue/Tile';
import { Scroller } from '../../../ui/Scroller';
import { layOutShelves } from './shelves';
import styles from './TopCategories.module.css';

function Shelf({
  listing,
  total,
  items,
  isHalf,
}: Dashboard['categories'][number] & { isHalf: boolean }): ReactNode {
  const { icon: Icon, hue } = LISTING_LOOKS[listing];
  return (
    <div className={clsx(styles.shelf, isHalf && styles.half)}>
      <Link
        to={listingPath(listing)}
        className={styles.label}
        style={{ backgroundColor: `var(--${hue})` }}
      >
        <Icon className={styles.icon} />
        <h3>{LISTING_TITLES[listing]}</h3>
        <span>
          {t('{total, plural, one {# game} other {# games}}', { total })} <ArrowRight size={16} />
        </span>
      </Link>
      <Scroller label={LISTING_TITLES[listing]} className={styles.games}>
        {items.map((game) => (
          <Tile key={game.slug} game={game} isNamed />
        ))}
      </Scroller>
    </div>
  );
}

export function TopCategories({ categories }: Pick<Dashboard, 'categories'>): ReactNode {
  const shelves = layOutShelves(categories);
  if (shelves.length === 0) return null;
  return (
    <section className={styles.categories} aria-label={t('Top Categories')}>
      <h2>{t('Top Categories')}</h2>
      {shelves.map(({ row, isHalf }) => (
        <Shelf key={row.listing} {...row} isHalf={isHalf} />
      ))}
    </section>
  );
}
