/** One door for the site's first script, behind which each kind of room loads by itself. */
import { ROUTES } from '@playloft/contracts';
import { type ReactNode, Suspense } from 'react';
import { matchPath as fits, useLocation, useParams } from 'react-router-dom';
import { lazyPage } from '../../shared/device/chunks';
import { Splash } from '../../ui/states';

const LobbyPage = lazyPage('LobbyPage', () => import('./lobby/LobbyPage'));
const GameLobbyPage = lazyPage('GameLobbyPage', () => import('./lobby/GameLobbyPage'));

const ROOMS = [
  [ROUTES.match, lazyPage('MatchPage', () => import('./matches/MatchPage'))],
  [ROUTES.race, lazyPage('RacePage', () => import('./races/RacePage'))],
  [ROUTES.challenge, lazyPage('ChallengePage', () => import('./challenges/ChallengePage'))],
] as const;

export function Together(): ReactNode {
  const { pathname } = useLocation();
  const name = useParams().name?.toLowerCase();
  if (!name) return <LobbyPage />;
  const [, Room] = ROOMS.find(([{ pattern }]) => fits(pattern, pathname)) ?? [];
  if (!Room) return <GameLobbyPage slug={name} />;
  return (
    <Suspense fallback={<Splash />}>
      <Room key={name} id={name} />
    </Suspense>
  );
}
