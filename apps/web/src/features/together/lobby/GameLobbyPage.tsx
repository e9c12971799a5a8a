/** One game's ways of playing together, and its ratings. */
import { coverPath, type Game, gamePath, matchPath, PAGES, racePath } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight, Flag, type LucideIcon, Send, Swords, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { viewQuery } from '../../../shared/api/queries';
import { useCircle } from '../../../shared/boards/useCircle';
import { useSettings } from '../../../shared/page/settings';
import { usePageTitle } from '../../../shared/page/title';
import { useOnward } from '../../../shared/page/useOnward';
import { asGuest, passesOf } from '../../../shared/session/passes';
import { useUserId } from '../../../shared/session/session';
import { Badge, type Hue } from '../../../ui/Badge';
import { ButtonLink } from '../../../ui/Button';
import { Card, Muted, Page } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { PagePlaceholder } from '../../../ui/Placeholder';
import { Empty } from '../../../ui/states';
import { keepSeat } from '../matches/useMatch';
import { keepEntry } from '../races/useRace';
import { Standings } from '../rooms/People';
import { useAction } from '../rooms/useAction';
import { useLobbyQuery } from './GameGrid';
import styles from './lobby.module.css';

interface WayProps {
  icon: LucideIcon;
  hue: Hue;
  title: string;
  detail: string;
  onClick: () => void;
}

function Way({ icon, hue, title, detail, onClick }: WayProps): ReactNode {
  return (
    <button type="button" className={styles.way} onClick={onClick}>
      <Badge icon={icon} hue={hue} sizePx={52} />
      <span>
        <strong>{title}</strong>
        <small>{detail}</small>
      </span>
      <ChevronRight />
    </button>
  );
}

function Ratings({ slug }: { slug: string }): ReactNode {
  const { friends, tabs } = useCircle();
  const query = useQuery({
    ...viewQuery(useUserId(), 'matches/get_ratings', { navigate: slug, friends }),
    staleTime: 0,
  });
  return (
    <Card title={t('Top rated')}>
      <Muted>{t('Quick matches between players who are logged in are rated.')}</Muted>
      {tabs}
      <Loaded query={query} placeholder={null}>
        {({ entries, me }) => (
          <>
            {entries.length === 0 && <p>{t('Nobody has a rating yet.')}</p>}
            <Standings
              label={t('Ratings')}
              rows={entries.map((person, key) => ({
                key,
                person,
                place: person.rank,
                figure: person.rating,
                note: t('Won {wins} of {matches}', { wins: person.wins, matches: person.matches }),
              }))}
            />
            {me && !entries.some(({ is_you }) => is_you) && (
              <Notice>
                {t('Your rating is {rating}, in place {rank}.', {
                  rating: String(me.rating),
                  rank: me.rank,
                })}
              </Notice>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

/** `waiting` is undefined for a game that has no matches. */
function Ways({
  game,
  waiting,
  hasRaces,
}: {
  game: Game;
  waiting: number | undefined;
  hasRaces: boolean;
}): ReactNode {
  const onward = useOnward();
  const goTo = useNavigate();
  const { allows_strangers } = useSettings();
  const { run, isBusy, failure } = useAction();
  const request = { navigate: game.slug, ...asGuest() };
  const once = (task: () => Promise<void>) => () => (isBusy ? undefined : run(task));
  usePageTitle(t('Play {game} with friends', { game: game.name }));

  async function sitDown(path: 'matches/create' | 'matches/quick'): Promise<void> {
    const seating = await call(path, { ...request, seat_token: passesOf('match')[0]?.token });
    keepSeat(seating);
    onward(matchPath(seating.match_id));
  }

  async function race(): Promise<void> {
    const entry = await call('races/create', request);
    keepEntry(entry);
    onward(racePath(entry.race_id));
  }

  return (
    <>
      <header className={styles.banner}>
        <img
          src={coverPath(game.image, 'wide')}
          alt=""
          width={960}
          height={480}
          style={{ background: game.color }}
        />
        <h1>{t('Play {game} together', { game: game.name })}</h1>
      </header>
      {failure && <Notice tone="bad">{failure}</Notice>}
      <div className={styles.ways}>
        {waiting !== undefined && (
          <>
            <Way
              icon={Send}
              hue="sun"
              title={t('Invite a friend')}
              detail={t('Send a link, and play at once')}
              onClick={once(() => sitDown('matches/create'))}
            />
            {allows_strangers && (
              <Way
                icon={Zap}
                hue="sky"
                title={t('Quick match')}
                detail={
                  waiting > 0
                    ? t('{waiting, plural, one {# player} other {# players}} waiting', { waiting })
                    : t('Nobody is waiting just now')
                }
                onClick={once(() => sitDown('matches/quick'))}
              />
            )}
          </>
        )}
        {hasRaces && (
          <Way
            icon={Flag}
            hue="mint"
            title={t('Start a race')}
            detail={t('For 2 to 40. The best score wins')}
            onClick={once(race)}
          />
        )}
        <Way
          icon={Swords}
          hue="coral"
          title={t('Set a score to beat')}
          detail={t('Play, then send it as a challenge')}
          onClick={() => void goTo(gamePath(game.slug))}
        />
      </div>
      {waiting !== undefined && allows_strangers && <Ratings slug={game.slug} />}
    </>
  );
}

export function GameLobbyPage({ slug }: { slug: string }): ReactNode {
  const query = useQuery(useLobbyQuery());
  return (
    <Page width="form">
      <Loaded query={query} placeholder={<PagePlaceholder />}>
        {({ games, race_games }) => {
          const table = games.find(({ game }) => game.slug === slug);
          const raced = race_games.find((game) => game.slug === slug);
          const game = table?.game ?? raced;
          const others = (
            <ButtonLink to={PAGES.together.path}>{t('See those that are')}</ButtonLink>
          );
          if (!game) return <Empty title={t('This game is not played together')} action={others} />;
          return <Ways game={game} waiting={table?.waiting} hasRaces={!!raced} />;
        }}
      </Loaded>
    </Page>
  );
}
