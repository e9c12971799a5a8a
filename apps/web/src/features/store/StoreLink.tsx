import { STORE_PAGES } from '@playloft/contracts';
import { CodeXml } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useChildId } from '../../shared/account/profile';
import { useSettings } from '../../shared/page/settings';
import styles from './StoreLink.module.css';

/** The header's way into the store, and the only part of it in the first script. */
export function StoreLink(): ReactNode {
  const isChild = useChildId() !== undefined;
  if (!useSettings().flags.store || isChild) return null;
  const { path, title } = STORE_PAGES.catalogue;
  return (
    <Link to={path} className={styles.link} aria-label={title} data-store-link>
      <CodeXml />
      <span>{title}</span>
    </Link>
  );
}
