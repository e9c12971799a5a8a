import type { RequestOf } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { call } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { queryClient } from '../../../shared/api/queries';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { Muted, Row, Section } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';

type Decision = RequestOf<'parent/decide_friend'>['decision'];

export function ChildsFriends({ token }: { token: string }): ReactNode {
  const queryKey = ['child', token, 'friends'];
  const query = useQuery({
    queryKey,
    queryFn: () => call('parent/get_friends', { token }),
    gcTime: 0,
  });
  const decide = (user_name: string, decision: Decision) => async () =>
    queryClient.setQueryData(
      queryKey,
      await call('parent/decide_friend', { token, user_name, decision }),
    );

  return (
    <Section title={t('Friends')}>
      <Muted>
        {t(
          'Friends see each other’s profile and whether the other is online, and can invite each other to games. There is no chat.',
        )}
      </Muted>
      <Loaded query={query}>
        {({ friends }) =>
          friends.length === 0 ? (
            <p>{t('Your child has no friends here yet. We will ask you about each one.')}</p>
          ) : (
            friends.map(({ user_name, avatar, approved }) => (
              <section key={user_name} aria-label={user_name}>
                <Lines>
                  <Line
                    picture={<Avatar name={avatar} sizePx={44} />}
                    title={user_name}
                    detail={
                      approved ? t('You have approved this friend') : t('Waits for your approval')
                    }
                  />
                </Lines>
                <Row>
                  {!approved && (
                    <ActionButton action={decide(user_name, 'approve')}>
                      {t('Approve')}
                    </ActionButton>
                  )}
                  <ActionButton tone="plain" action={decide(user_name, 'remove')}>
                    {approved ? t('Remove') : t('Decline')}
                  </ActionButton>
                  <ActionButton tone="plain" action={decide(user_name, 'block')}>
                    {t('Block')}
                  </ActionButton>
                </Row>
              </section>
            ))
          )
        }
      </Loaded>
    </Section>
  );
}
