import { type GameDetails, gameTitle, playPath } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { GamePlayer } from '../../../shared/player/GamePlayer';
import { useSession } from '../../../shared/session/session';
import { useSettings } from '../../../shared/page/settings';
import { useDocumentTitle } from '../../../shared/page/title';

interface BarePlayerProps {
  game: GameDetails;
  version: 'v1' | 'v2';
}

/** The player alone. v2 needs a login, a coin game and the coin flag, and otherwise becomes v1. */
export function BarePlayer({ game, version }: BarePlayerProps): ReactNode {
  const { name: siteName, flags } = useSettings();
  const isPlayer = useSession(({ userId, hasLapsed }) => userId !== undefined || hasLapsed);
  useDocumentTitle(gameTitle(game.name, siteName));

  if (version === 'v2' && !(isPlayer && game.coins && flags.coins)) {
    return <Navigate to={playPath(game.slug, 'v1')} replace />;
  }
  return (
    <main style={{ height: '100dvh' }}>
      <h1 className="visually-hidden">{game.name}</h1>
      <GamePlayer game={game} isRecordable={version === 'v2'} />
    </main>
  );
}
