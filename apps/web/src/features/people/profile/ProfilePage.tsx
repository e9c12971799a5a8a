import { PAGES, type Profile } from '@playloft/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../../messages';
import { Loaded } from '../../../shared/api/Loaded';
import { refreshPersonalData } from '../../../shared/api/queries';
import { LoginRequired } from '../../../shared/session/LoginRequired';
import { useProfile } from '../../../shared/account/profile';
import { useUserId } from '../../../shared/session/session';
import { useSettings } from '../../../shared/page/settings';
import { usePageTitle } from '../../../shared/page/title';
import { Columns, Page, Stack } from '../../../ui/layout';
import { Tabs } from '../../../ui/Tabs';
import { AccountCard } from './AccountCard';
import { DetailsCard } from './DetailsCard';
import { BestScores, CoinHistory, RecentRuns } from './history';
import { PlayerCard } from './PlayerCard';
import { ReferralCard } from './ReferralCard';

const SECTIONS = { account: t('Account'), scores: t('Scores'), coins: t('Coins') };

const REFRESH_MS = 20_000;

/** Coins also come from friends, prizes and staff. Asking for everything at once keeps figures in step. */
function useFreshFigures(): void {
  useEffect(() => {
    function refresh(): void {
      if (!document.hidden) void refreshPersonalData();
    }
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
}

function Sections({ profile, prizes }: { profile: Profile; prizes: ReactNode }): ReactNode {
  const { flags } = useSettings();
  const [section, setSection] = useState<keyof typeof SECTIONS>('account');
  useFreshFigures();

  function show(chosen: keyof typeof SECTIONS): void {
    void refreshPersonalData();
    setSection(chosen);
  }

  return (
    <>
      <PlayerCard profile={profile} />
      {prizes}
      {flags.coins && (
        <Tabs label={t('Section')} choices={SECTIONS} value={section} onChange={show} />
      )}
      {section === 'account' && (
        <Columns>
          <DetailsCard profile={profile} />
          <Stack>
            {flags.referral && <ReferralCard profile={profile} />}
            <AccountCard profile={profile} />
          </Stack>
        </Columns>
      )}
      {section === 'scores' && (
        <Columns>
          <BestScores />
          <RecentRuns />
        </Columns>
      )}
      {section === 'coins' && <CoinHistory />}
    </>
  );
}

export function ProfilePage({ prizes }: { prizes: ReactNode }): ReactNode {
  const userId = useUserId();
  const query = useProfile();
  usePageTitle(PAGES.profile.title);

  if (!userId) return <LoginRequired title={PAGES.profile.title} />;
  return (
    <Page width="medium">
      <Loaded query={query}>
        {(profile) => <Sections key={userId} profile={profile} prizes={prizes} />}
      </Loaded>
    </Page>
  );
}
