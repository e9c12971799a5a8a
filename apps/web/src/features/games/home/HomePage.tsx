import { homeTitle } from '@playloft/contracts';
import { type ReactNode } from 'react';
import { t } from '../../../messages';
import { Loaded } from '../../../shared/api/Loaded';
import { CatalogueLinks } from '../../../shared/catalogue/ListingLinks';
import { useDashboard } from '../../../shared/catalogue/queries';
import { Logo } from '../../../shared/page/Logo';
import { useSettings } from '../../../shared/page/settings';
import { useDocumentTitle } from '../../../shared/page/title';
import { Page } from '../../../ui/layout';
import { Spinner } from '../../../ui/states';
import styles from './HomePage.module.css';
import { OfflineNotice } from './OfflineNotice';
import { Rows, type Slots } from './Rows';

interface HomePageProps extends Slots {
  /** Above the rows. */
  notice: ReactNode;
}

export function HomePage({ notice, ...slots }: HomePageProps): ReactNode {
  const title = homeTitle(useSettings().name);
  const query = useDashboard();
  useDocumentTitle(title);

  if (query.isPending) {
    return (
      <output className={styles.overlay} aria-label={t('Loading')}>
        <Logo sizePx={100} />
        <Spinner />
      </output>
    );
  }
  return (
    <Page>
      <h1 className="visually-hidden">{title}</h1>
      <CatalogueLinks />
      <OfflineNotice />
      {notice}

      <Loaded query={query} failure={t('The games did not load')}>
        {(dashboard) => <Rows dashboard={dashboard} {...slots} />}
      </Loaded>
    </Page>
  );
}
