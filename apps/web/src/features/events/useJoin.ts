import { type EventGame, eventGamePath } from '@playloft/contracts';
import { useNavigate } from 'react-router-dom';
import { askForAccount } from '../../shared/dialogs';
import { useUserId } from '../../shared/session';

/** Leads to a live event's game, whose first run enters the player. A visitor registers first. */
export function useJoin(game: EventGame): () => void {
  const navigate = useNavigate();
  const isVisitor = useUserId() === undefined;
  const path = eventGamePath(game.slug);
  return () => (isVisitor ? askForAccount('register', path) : void navigate(path));
}
