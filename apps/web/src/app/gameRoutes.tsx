/** The routes whose last segment names a game, a listing or an alias. */
import { aliasTarget, coinGamePath, type GameDetails, gamePath } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode, Suspense } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { ListingPage } from '../features/games/catalogue/ListingPage';
import { NotFoundPage } from '../features/games/catalogue/SearchPage';
import { EventNotice } from '../features/play/events/promotions';
import { BarePlayer } from '../features/games/game/BarePlayer';
import { GamePage } from '../features/games/game/GamePage';
import { GameWithoutServer } from '../features/games/game/GameWithoutServer';
import { t } from '../messages';
import { isTemporary } from '../shared/api/client';
import { Loaded } from '../shared/api/Loaded';
import { listingOf } from '../shared/catalogue/ListingLinks';
import { gameQuery } from '../shared/catalogue/queries';
import { useSettings } from '../shared/page/settings';
import { TheatrePlaceholder } from '../shared/player/Theatre';
import { LazySection } from '../ui/LazySection';
import { Empty } from '../ui/states';
import { Ad } from './consent';
import { ArticlePage, EmbeddedGame, EventGamePage, GameBadges } from './screens';

interface WithGameProps {
  name: string;
  /** For when no game goes by that name. */
  otherwise?: ReactNode;
  children: (game: GameDetails) => ReactNode;
}

function WithGame({ name, otherwise = <NotFoundPage />, children }: WithGameProps): ReactNode {
  const query = useQuery(gameQuery(name));
  if (query.error && !isTemporary(query.error)) return otherwise;
  const loaded = (
    <Loaded query={query} placeholder={<TheatrePlaceholder />}>
      {(game) => <Fragment key={game.slug}>{children(game)}</Fragment>}
    </Loaded>
  );
  // Counted, since the error itself is cleared while each new attempt is under way.
  const isUnanswered = !query.data && query.errorUpdateCount > 0;
  return isUnanswered ? <GameWithoutServer key={name} slug={name} otherwise={loaded} /> : loaded;
}

function Redirect({ to }: { to: string }): ReactNode {
  return <Navigate to={to + useLocation().search} replace />;
}

function useName(): string {
  return useParams().name ?? '';
}

function GameRoute({ isCoinPath }: { isCoinPath: boolean }): ReactNode {
  const name = useName();
  return (
    <WithGame name={name}>
      {(game) =>
        game.slug === name ? (
          <GamePage
            game={game}
            isCoinPath={isCoinPath}
            ad={<Ad place="game_slot" />}
            notice={<EventNotice slug={game.slug} />}
            badges={
              <LazySection lookAheadPx={0}>
                <Suspense>
                  <GameBadges slug={game.slug} />
                </Suspense>
              </LazySection>
            }
          />
        ) : (
          <Redirect to={isCoinPath ? coinGamePath(game.slug) : gamePath(game.slug)} />
        )
      }
    </WithGame>
  );
}

export function ListingOrGameRoute(): ReactNode {
  const listing = listingOf(useSettings(), useName());
  return listing ? (
    <ListingPage listing={listing} ad={<Ad place="listing_slot" />} />
  ) : (
    <GameRoute isCoinPath={false} />
  );
}

export function CoinGameRoute(): ReactNode {
  return <GameRoute isCoinPath />;
}

export function EventGameRoute(): ReactNode {
  return <WithGame name={useName()}>{(game) => <EventGamePage game={game} />}</WithGame>;
}

export function BarePlayerRoute({ version }: { version: 'v1' | 'v2' }): ReactNode {
  return (
    <WithGame name={useName()}>{(game) => <BarePlayer game={game} version={version} />}</WithGame>
  );
}

export function EmbedRoute(): ReactNode {
  return (
    <WithGame name={useName()} otherwise={<Empty title={t('This game is not here any more')} />}>
      {(game) => <EmbeddedGame game={game} />}
    </WithGame>
  );
}

export function AliasRoute(): ReactNode {
  const name = useName();
  const target = aliasTarget(name);
  if (useSettings().own_pages.includes(name)) return <ArticlePage notFound={<NotFoundPage />} />;
  return (
    <WithGame name={name} otherwise={target && <Redirect to={target} />}>
      {(game) => <Redirect to={gamePath(game.slug)} />}
    </WithGame>
  );
}
