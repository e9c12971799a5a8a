import { type EventGame, eventGamePath } from '@playloft/contracts';
import { useNavigate } from 'react-router-dom';
import { askForAccount } from '../../../shared/session/dialogs';
import { useUserId } from '../../../shared/session/session';
import { useLiveEvents } from './queries';

/** A game's event page is that of its first live event, so any other is named in the address. */
export function useEventGamePath({ slug, event_id }: EventGame): string {
  const first = useLiveEvents().find(({ game }) => game.slug === slug);
  return eventGamePath(slug) + (first?.event_id === event_id ? '' : `?event=${event_id}`);
}

/** Leads to a live event's game, whose first run enters the player. A visitor registers first. */
export function useJoin(game: EventGame): () => void {
  const navigate = useNavigate();
  const isVisitor = useUserId() === undefined;
  const path = useEventGamePath(game);
  return () => (isVisitor ? askForAccount('register', path) : void navigate(path));
}
