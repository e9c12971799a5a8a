import type { GameDetails } from '@playloft/contracts';
import { type ReactNode, useCallback } from 'react';
import { call } from '../../shared/api/client';
import { Player } from '../../shared/player/Player';
import { rememberGame } from '../../shared/recent';
import { Empty } from '../../ui/states';

interface GamePlayerProps {
  game: GameDetails;
  /** Whether a logged-in player gets v2. */
  isRecordable: boolean;
}

export function GamePlayer({ game, isRecordable }: GamePlayerProps): ReactNode {
  // By field, since `game` is a new object whenever its counts are refreshed.
  const { slug, name, image, color } = game;
  const onPlay = useCallback(() => {
    rememberGame({ slug, name, image, color, navigate: slug });
    // A play that goes uncounted, offline say, is no concern of the player's.
    call('games/record_play', { navigate: slug }).catch(() => undefined);
  }, [slug, name, image, color]);

  if (game.isComingSoon) return <Empty title="Coming soon">{name} is not open yet.</Empty>;
  return <Player game={game} mode={isRecordable ? 'coin' : undefined} onPlay={onPlay} />;
}
