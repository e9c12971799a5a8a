import { PAGES, type Profile } from '@playloft/contracts';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../../shared/api/Loaded';
import { LoginRequired } from '../../shared/LoginRequired';
import { useProfile } from '../../shared/profile';
import { useUserId } from '../../shared/session';
import { useSettings } from '../../shared/settings';
import { usePageTitle } from '../../shared/title';
import { Columns, Page, Stack } from '../../ui/layout';
import { Tabs } from '../../ui/Tabs';
import { AccountCard } from './AccountCard';
import { DetailsCard } from './DetailsCard';
import { BestScores, CoinHistory, RecentRuns } from './history';
import { PlayerCard } from './PlayerCard';
import { ReferralCard } from './ReferralCard';

const SECTIONS = { account: 'Account', scores: 'Scores', coins: 'Coins' };

function Sections({ profile, prizes }: { profile: Profile; prizes: ReactNode }): ReactNode {
  const { flags } = useSettings();
  const [section, setSection] = useState<keyof typeof SECTIONS>('account');
  return (
    <>
      <PlayerCard profile={profile} />
      {prizes}
      {flags.coins && (
        <Tabs label="Section" choices={SECTIONS} value={section} onChange={setSection} />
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
