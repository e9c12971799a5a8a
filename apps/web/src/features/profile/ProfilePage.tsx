import { PAGES } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Loaded } from '../../shared/api/Loaded';
import { LoginRequired } from '../../shared/LoginRequired';
import { useProfile } from '../../shared/profile';
import { useUserId } from '../../shared/session';
import { usePageTitle } from '../../shared/title';
import { Card, Page } from '../../ui/layout';
import { PlayerCard } from './PlayerCard';

export function ProfilePage(): ReactNode {
  const userId = useUserId();
  const query = useProfile();
  usePageTitle(PAGES.profile.title);

  if (!userId) return <LoginRequired title={PAGES.profile.title} />;
  return (
    <Page width="medium">
      <Loaded query={query}>
        {(profile) => (
          <>
            <PlayerCard profile={profile} />
            <Card title="Details">
              <p>{profile.email_address}</p>
              <p>{profile.phone_number}</p>
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}
