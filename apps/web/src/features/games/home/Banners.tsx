import type { Dashboard } from '@playloft/contracts';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { Scroller } from '../../../ui/Scroller';
import styles from './Banners.module.css';

const PRELOADED = 3;

/** One banner to a view. It turns only when asked, so nobody has to chase it. */
export function Banners({ banners }: Pick<Dashboard, 'banners'>): ReactNode {
  if (banners.length === 0) return null;
  return (
    <section aria-label={t('Featured')} aria-roledescription="carousel">
      <Scroller label={t('banner')} className={styles.carousel}>
        {banners.map(({ id, src, alt, link }, index) => (
          <Link key={id} to={link} className={styles.banner} aria-label={alt}>
            <span className={styles.words}>
              <small>{t('Featured')}</small>
              <strong>{alt}</strong>
              <span className={styles.action}>
                <Play size={18} fill="currentColor" /> {t('Play now')}
              </span>
            </span>
            <img
              className={styles.picture}
              src={src}
              alt=""
              onError={({ currentTarget }) => (currentTarget.style.visibility = 'hidden')}
              loading={index < PRELOADED ? 'eager' : 'lazy'}
              fetchPriority="low"
            />
          </Link>
        ))}
      </Scroller>
    </section>
  );
}
