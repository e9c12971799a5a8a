import { type Tag, tagPath } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../messages';
import { formatNumber } from '../../ui/format';
import styles from './TagLinks.module.css';

/** An answer that the service worker kept from an earlier release has no tags. */
export function TagLinks({ tags = [] }: { tags?: (Tag & { total?: number })[] }): ReactNode {
  if (tags.length === 0) return null;
  return (
    <ul className={styles.tags} aria-label={t('Tags')}>
      {tags.map(({ slug, title, total }) => (
        <li key={slug}>
          <Link to={tagPath(slug)}>
            {title} {total !== undefined && <small>{formatNumber(total)}</small>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
