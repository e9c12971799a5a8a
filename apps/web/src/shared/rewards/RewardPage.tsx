import type { FixedPage } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { Chips } from '../../ui/Chips';
import { Page } from '../../ui/layout';
import { useSettings } from '../page/settings';
import { usePageTitle } from '../page/title';
import { rewardPages } from './pages';
import styles from './RewardPage.module.css';

interface RewardPageProps {
  page: FixedPage;
  /** Shown in place of the page's own description. */
  about?: string;
  /** The name of a drawing under /looks/. */
  art: string;
  hue: 'mint' | 'grape' | 'coral' | 'night';
  /** Her own figures, at the banner's foot. */
  standing?: ReactNode;
  children: ReactNode;
}

/** Quests, badges, looks and friends: each under a banner, with links to the others. */
export function RewardPage({
  page,
  about,
  art,
  hue,
  standing,
  children,
}: RewardPageProps): ReactNode {
  usePageTitle(page.title);
  return (
    <Page width="medium">
      <Chips label={t('Rewards and friends')} chips={rewardPages(useSettings().flags)} />
      <div className={styles.banner} data-hue={hue}>
        <div>
          <h1>{page.title}</h1>
          <p>{about ?? page.description}</p>
        </div>
        <img src={`/looks/${art}.svg`} alt="" width={96} height={96} />
        {standing && <div className={styles.standing}>{standing}</div>}
      </div>
      {children}
    </Page>
  );
}
