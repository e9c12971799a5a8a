/** One game's ways of playing together, and its ratings. */
import { coverPath, type Game, gamePath, matchPath, PAGES, racePath } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight, Flag, type LucideIcon, Send, Swords, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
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
import { formatCount } from '../../../ui/format';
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
    <Card title="Top rated">
      <Muted>Quick matches between players who are logged in are rated.</Muted>
      {tabs}
      <Loaded query={query} placeholder={null}>
        {({ entries, me }) => (
          <>
            {entries.length === 0 && <p>Nobody has a rating yet.</p>}
            <Standings
              label="Ratings"
              rows={entries.map((person, key) => ({
                key,
                person,
                place: person.rank,
                figure: person.rating,
                note: `Won ${person.wins} of ${person.matches}`,
              }))}
            />
            {me && !entries.some(({ is_you }) => is_you) && (
              <Notice>
                Your rating is {me.rating}, in place {me.rank}.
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
  usePageTitle(`Play ${game.name} with friends`);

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
        <h1>Play {game.name} together</h1>
      </header>
      {failure && <Notice tone="bad">{failure}</Notice>}
      <div className={styles.ways}>
        {waiting !== undefined && (
          <>
            <Way
              icon={Send}
              hue="sun"
              title="Invite a friend"
              detail="Send a link, and play at once"
              onClick={once(() => sitDown('matches/create'))}
            />
            {allows_strangers && (
              <Way
                icon={Zap}
                hue="sky"
                title="Quick match"
                detail={
                  waiting > 0
                    ? `${formatCount(waiting, 'player')} waiting`
                    : 'Nobody is waiting just now'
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
            title="Start a race"
            detail="For 2 to 40. The best score wins"
            onClick={once(race)}
          />
        )}
        <Way
          icon={Swords}
          hue="coral"
          title="Set a score to beat"
          detail="Play, then send it as a challenge"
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
          const others = <ButtonLink to={PAGES.together.path}>See those that are</ButtonLink>;
          if (!game) return <Empty title="This game is not played together" action={others} />;
          return <Ways game={game} waiting={table?.waiting} hasRaces={!!raced} />;
        }}
      </Loaded>
    </Page>
  );
}
