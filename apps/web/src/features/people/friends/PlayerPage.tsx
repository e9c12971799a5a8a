/** A player's profile, as others see it. */
import { lookPath, LOOKS, PAGES, type PublicProfile, replayPath } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { CirclePlay } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { failedWith } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { viewQuery } from '../../../shared/api/queries';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { useSettings } from '../../../shared/page/settings';
import { usePageTitle } from '../../../shared/page/title';
import { BadgeShelf } from '../../../shared/rewards/BadgeShelf';
import { Level } from '../../../shared/rewards/Level';
import { LookPicture } from '../../../shared/rewards/LookPicture';
import { useUserId } from '../../../shared/session/session';
import { Button, ButtonLink, IconLink } from '../../../ui/Button';
import { formatDay, formatNumber } from '../../../ui/format';
import { Card, Columns, Muted, Page } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';
import { Empty } from '../../../ui/states';
import { change, STANDINGS } from './changes';
import { InviteButton } from './InviteButton';
import { MoreButton } from './MoreButton';
import styles from './PlayerPage.module.css';

const RAREST_SHOWN = 9;

function Actions({ user_name, relation }: PublicProfile): ReactNode {
  if (useUserId() === undefined) return null;
  if (relation === 'self') return <ButtonLink to={PAGES.profile.path}>{t('Edit')}</ButtonLink>;
  if (relation === 'blocked')
    return (
      <ActionButton action={() => change('friends/block', { user_name, blocked: false })}>
        {t('Unblock')}
      </ActionButton>
    );
  return (
    <>
      {relation === 'friends' && <InviteButton user_name={user_name} />}
      {relation === 'asking' && (
        <ActionButton action={() => change('friends/accept', { user_name })}>
          {t('Accept')}
        </ActionButton>
      )}
      <MoreButton
        user_name={user_name}
        removal={relation === 'friends' ? t('Remove friend') : undefined}
      />
    </>
  );
}

function Banner(profile: PublicProfile): ReactNode {
  const { user_name, avatar, frame, worn, relation, joined_at, level, achievements, bests } =
    profile;
  const { flags } = useSettings();
  const standing = Object.entries(STANDINGS).find(([status]) => status === relation)?.[1];
  const figures = {
    [t('Badges')]: achievements.length,
    [t('Games')]: bests.length,
    [t('Top tens')]: bests.filter(({ rank }) => rank <= 10).length,
  };
  return (
    <div className={styles.banner}>
      <div
        className={styles.cloth}
        style={{ backgroundImage: `url(${lookPath(worn.cloth ?? 'cloth-plain')})` }}
      />
      <div className={styles.face}>
        <Avatar name={avatar} frame={frame} sizePx={104} />
      </div>
      <div className={styles.actions}>
        <Actions {...profile} />
      </div>
      <h1>
        <bdi>{user_name}</bdi>
      </h1>
      <p>
        {[standing, t('Joined {joinedAt}', { joinedAt: formatDay(joined_at) })]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {(flags.achievements || flags.quests) && <Level {...level} />}
      <dl>
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatNumber(figure)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Badges({ achievements }: PublicProfile): ReactNode {
  const [isWhole, setWhole] = useState(achievements.length <= RAREST_SHOWN);
  return (
    <Card title={isWhole ? t('Badges') : t('Rarest badges')}>
      {achievements.length === 0 && <Muted>{t('None yet.')}</Muted>}
      <BadgeShelf achievements={isWhole ? achievements : achievements.slice(0, RAREST_SHOWN)} />
      {!isWhole && (
        <Button tone="plain" onClick={() => setWhole(true)}>
          {t('Show all {count}', { count: achievements.length })}
        </Button>
      )}
    </Card>
  );
}

function Records({ bests, ratings }: PublicProfile): ReactNode {
  return (
    <Columns>
      {bests.length > 0 && (
        <Card title={t('Best scores')}>
          <Lines>
            {bests
              .toSorted((one, other) => one.rank - other.rank)
              .map(({ game, score, rank, replay_id }) => (
                <Line
                  key={game.slug}
                  picture={<Thumbnail image={game.image} sizePx={44} />}
                  title={game.name}
                  detail={t('Rank #{rank}', { rank })}
                >
                  <strong>{formatNumber(score)}</strong>
                  {replay_id && (
                    <IconLink
                      label={t('Watch this run of {game}', { game: game.name })}
                      to={replayPath(replay_id)}
                    >
                      <CirclePlay />
                    </IconLink>
                  )}
                </Line>
              ))}
          </Lines>
        </Card>
      )}
      {ratings.length > 0 && (
        <Card title={t('Ratings')}>
          <Lines>
            {ratings.map(({ game, rating, matches }) => (
              <Line
                key={game.slug}
                picture={<Thumbnail image={game.image} sizePx={44} />}
                title={game.name}
                detail={t('{matches, plural, one {# rated game} other {# rated games}}', {
                  matches,
                })}
              >
                <strong>{formatNumber(rating)}</strong>
              </Line>
            ))}
          </Lines>
        </Card>
      )}
    </Columns>
  );
}

function Profile(profile: PublicProfile): ReactNode {
  const { flags } = useSettings();
  const worn = LOOKS.filter(({ id, slot }) => slot !== 'frame' && profile.worn[slot] === id);
  return (
    <>
      <Banner {...profile} />
      {flags.achievements && <Badges {...profile} />}
      {worn.length > 0 && (
        <Card title={t('Plays with')}>
          <ul className={styles.looks}>
            {worn.map((look) => (
              <li key={look.id}>
                <LookPicture look={look} />
                {look.name}
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Records {...profile} />
    </>
  );
}

export function PlayerPage(): ReactNode {
  const { name = '' } = useParams();
  const userId = useUserId();
  const query = useQuery({
    ...viewQuery(userId, 'user/get_player', { user_name: name }),
    staleTime: 0,
  });
  usePageTitle(query.data?.user_name ?? t('Player'));
  return (
    <Page width="medium">
      {failedWith(query.error, 404) ? (
        <>
          <h1 className="visually-hidden">{t('Player')}</h1>
          {/* Someone whose profile is private can still be blocked or reported. */}
          <Empty
            title={t('Nothing to see here')}
            action={userId && <MoreButton user_name={name} />}
          >
            {t('There is no such player, or the profile is for friends only.')}
          </Empty>
        </>
      ) : (
        <Loaded query={query}>{(profile) => <Profile key={name} {...profile} />}</Loaded>
      )}
    </Page>
  );
}
