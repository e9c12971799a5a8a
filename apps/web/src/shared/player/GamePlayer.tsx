import type { GameDetails } from '@playloft/contracts';
import { type ReactNode, Suspense } from 'react';
import { t } from '../../messages';
import { Empty, Loading } from '../../ui/states';
import { lazyPart } from '../device/chunks';
import { NotForChildren } from './NotForChildren';
import { Player } from './Player';

const HostedGame = lazyPart('HostedGame', () => import('./hosted/HostedGame'));

interface GamePlayerProps {
  game: GameDetails;
  /** Whether a logged-in player gets v2. */
  isRecordable: boolean;
  /** In another site's frame. */
  isEmbedded?: boolean;
}

/** Plays any game of the catalogue: built in, uploaded or another site's. */
export function GamePlayer({ game, isRecordable, isEmbedded }: GamePlayerProps): ReactNode {
  if (game.isComingSoon)
    return (
      <Empty title={t('Coming soon')}>{t('{game} is not open yet.', { game: game.name })}</Empty>
    );
  return (
    <NotForChildren game={game}>
      {game.frame ? (
        <Suspense fallback={<Loading />}>
          <HostedGame game={game} frame={game.frame} />
        </Suspense>
      ) : (
        <Player game={game} isEmbedded={isEmbedded} mode={isRecordable ? 'coin' : undefined} />
      )}
    </NotForChildren>
  );
}
