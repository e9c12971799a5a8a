import {
  type Friend,
  INBOX_POLL_MS,
  PAGES,
  playerPath,
  type ResponseOf,
} from '@playloft/contracts';
import { sentences } from '@playloft/engine/words';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { useChildId } from '../../../shared/account/profile';
import { Loaded } from '../../../shared/api/Loaded';
import { personalQuery } from '../../../shared/api/queries';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { useSettings } from '../../../shared/page/settings';
import { LogInFor } from '../../../shared/rewards/Level';
import { RewardPage } from '../../../shared/rewards/RewardPage';
import { useUserId } from '../../../shared/session/session';
import { Card, Columns, Muted, Stack } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';
import { Empty } from '../../../ui/states';
import { AddFriend, MyCode } from './AddFriend';
import { change, STANDINGS } from './changes';
import styles from './friends.module.css';
import { InviteButton } from './InviteButton';
import { MoreButton } from './MoreButton';

const REMOVALS = {
  friends: t('Remove friend'),
  asking: t('Decline'),
  asked: t('Take back the request'),
  needs_parent: t('Take back the request'),
};

function FriendLine({ user_name, avatar, frame, status, online }: Friend): ReactNode {
  const presence = (
    <span className={styles.presence} data-online={online}>
      {online ? t('Online') : t('Offline')}
    </span>
  );
  return (
    <Line
      picture={<Avatar name={avatar} frame={frame} sizePx={44} />}
      title={
        <Link className={styles.name} to={playerPath(user_name)}>
          {user_name}
        </Link>
      }
      detail={status === 'friends' ? presence : STANDINGS[status]}
    >
      {status === 'friends' && <InviteButton user_name={user_name} />}
      {status === 'asking' && (
        <ActionButton action={() => change('friends/accept', { user_name })}>
          {t('Accept')}
        </ActionButton>
      )}
      <MoreButton user_name={user_name} removal={REMOVALS[status]} />
    </Line>
  );
}

function FriendList({ friends }: { friends: Friend[] }): ReactNode {
  return (
    <Lines>
      {friends.map((friend) => (
        <FriendLine key={friend.user_name} {...friend} />
      ))}
    </Lines>
  );
}

function Privacy({ is_private, blocked }: ResponseOf<'friends/get_friends'>): ReactNode {
  const { allows_strangers } = useSettings();
  const isChild = useChildId() !== undefined;
  return (
    <Card title={t('Privacy')}>
      <Muted>
        {sentences(
          is_private ? t('Only friends can see your profile.') : t('Anyone can see your profile.'),
          isChild && t('Your parent approves each friend.'),
        )}
      </Muted>
      {!isChild && allows_strangers && (
        <ActionButton
          tone="plain"
          action={() => change('friends/set_private', { is_private: !is_private })}
        >
          {is_private ? t('Show it to anyone') : t('Show it to friends only')}
        </ActionButton>
      )}
      <ActionButton tone="plain" action={() => change('friends/renew_code', {})}>
        {t('Get a new friend code')}
      </ActionButton>
      <Lines>
        {blocked.map(({ user_name, avatar }) => (
          <Line
            key={user_name}
            picture={<Avatar name={avatar} sizePx={44} />}
            title={user_name}
            detail={t('Blocked')}
          >
            <ActionButton
              tone="plain"
              action={() => change('friends/block', { user_name, blocked: false })}
            >
              {t('Unblock')}
            </ActionButton>
          </Line>
        ))}
      </Lines>
    </Card>
  );
}

function Circle(answer: ResponseOf<'friends/get_friends'>): ReactNode {
  const friends = answer.friends.filter(({ status }) => status === 'friends');
  const requests = answer.friends.filter(({ status }) => status !== 'friends');
  return (
    <Columns>
      <Stack>
        <Card>
          <AddFriend />
        </Card>
        {requests.length > 0 && (
          <Card title={t('Requests')}>
            <FriendList friends={requests} />
          </Card>
        )}
        <Card title={t('My friends')}>
          {friends.length > 0 ? (
            <FriendList friends={friends} />
          ) : (
            <Empty title={t('No friends here yet')}>{t('Swap codes with someone you know.')}</Empty>
          )}
        </Card>
      </Stack>
      <Privacy {...answer} />
    </Columns>
  );
}

export function FriendsPage(): ReactNode {
  const userId = useUserId();
  const query = useQuery({
    ...personalQuery(userId, 'friends/get_friends', {}),
    enabled: userId !== undefined,
    staleTime: 0,
    refetchInterval: INBOX_POLL_MS / 2,
  });
  return (
    <RewardPage
      page={PAGES.friends}
      about={t('See who is online, invite them to a match, and chase their scores.')}
      art="pals"
      hue="night"
      standing={
        userId ? (
          <>{query.data && <MyCode code={query.data.code} />}</>
        ) : (
          <LogInFor>{t('Log in to get your friend code.')}</LogInFor>
        )
      }
    >
      {userId && <Loaded query={query}>{(answer) => <Circle {...answer} />}</Loaded>}
    </RewardPage>
  );
}
