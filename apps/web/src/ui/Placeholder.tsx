/** The shape of what is loading. */
import type { ReactNode } from 'react';
import { t } from '../messages';
import { Page } from './layout';
import styles from './Placeholder.module.css';

export function Placeholder(): ReactNode {
  return (
    <output className={styles.rows}>
      <i />
      <i />
      <i />
      <i />
      <span className="visually-hidden">{t('Loading...')}</span>
    </output>
  );
}

export function PagePlaceholder(): ReactNode {
  return (
    <Page width="medium">
      <div className={styles.heading}>
        <i />
        <i />
      </div>
      <Placeholder />
    </Page>
  );
}
