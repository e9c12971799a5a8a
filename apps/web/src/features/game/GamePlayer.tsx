import type { Game } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Player } from '../../shared/player/Player';
import { Empty } from '../../ui/states';

interface GamePlayerProps {
  game: Game;
  /** Whether a logged-in player gets v2. */
  isRecordable: boolean;
}

export function GamePlayer({ game, isRecordable }: GamePlayerProps): ReactNode {
  if (game.isComingSoon) return <Empty title="Coming soon">{game.name} is not open yet.</Empty>;
  return <Player game={game} mode={isRecordable ? 'coin' : undefined} />;
}
