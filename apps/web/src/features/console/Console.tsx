/** The operator's console. Nothing here is loaded by the site. */
import { CLAIM_PATH } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useMatch } from 'react-router-dom';
import { Loaded } from '../../shared/api/Loaded';
import { Dialog } from '../../ui/Dialog';
import { Claim } from './guide/Claim';
import { ask, CONSOLE_KEY } from './kit/api';
import { consolePath } from './kit/paths';
import { useStaffSession } from './kit/session';
import { Layout } from './Layout';
import { ConsoleRoutes } from './routes';
import { SignInForm, SignInPage } from './SignIn';
import { enter, leave } from './staff/entrance';
import { TwoStepGate } from './staff/TwoStepGate';

export function Console(): ReactNode {
  const { member, isSignedIn } = useStaffSession();
  const isClaiming = useMatch(CLAIM_PATH) !== null;
  // Asked again as the window regains focus, which is how a changed role or a lapse shows.
  const check = useQuery({
    queryKey: [CONSOLE_KEY, 'me'],
    queryFn: () => ask('admin/get_me', {}).then(enter),
    enabled: isSignedIn !== false,
  });

  if (!member) {
    if (isSignedIn === false && isClaiming) return <Claim />;
    return isSignedIn === false ? <SignInPage /> : <Loaded query={check}>{() => null}</Loaded>;
  }
  if (isClaiming) return <Navigate to={consolePath('guide')} replace />;
  return (
    <TwoStepGate member={member}>
      <Layout member={member}>
        <ConsoleRoutes key={member.id} />
        {!isSignedIn && (
          <Dialog title="Sign in again" onClose={leave}>
            <p>Your sign-in has ended. What you typed is still there.</p>
            <SignInForm email={member.email} />
          </Dialog>
        )}
      </Layout>
    </TwoStepGate>
  );
}
