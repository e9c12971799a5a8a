import { matchPath } from '@playloft/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { isTemporary } from '../../../shared/api/client';
import { keepPass } from '../../../shared/session/passes';
import { NoRoom } from '../rooms/Hall';
import { MatchTable } from './MatchTable';
import { useMatch } from './useMatch';
import { WaitingRoom } from './WaitingRoom';
import { ENDINGS } from './words';

export function MatchPage({ id }: { id: string }): ReactNode {
  const navigate = useNavigate();
  const { match, error, seat } = useMatch(id);
  const { token, join } = seat;

  // Her account has a seat here, which she took on another device.
  const isHersElsewhere = !token && !!match?.seats.some(({ is_you }) => is_you);
  useEffect(() => {
    if (isHersElsewhere) join().catch(() => {});
  }, [isHersElsewhere, join]);

  // Only a rematch that begins before her eyes takes her along, so that an old match can be looked at.
  const rematchId = match?.rematch_id;
  const [isAwaitingRematch, setAwaitingRematch] = useState(false);
  if (rematchId === null && !isAwaitingRematch) setAwaitingRematch(true);
  useEffect(() => {
    if (!rematchId) return;
    if (token) keepPass('match', { id: rematchId, token });
    if (isAwaitingRematch) void navigate(matchPath(rematchId), { replace: true });
  }, [rematchId, isAwaitingRematch, token, navigate]);

  if (!match || (error && !isTemporary(error))) return <NoRoom error={error} />;
  if (match.status === 'open') return <WaitingRoom match={match} seat={seat} />;
  if (match.seen === null) return <NoRoom reason={ENDINGS[match.ending ?? 'expired']} />;
  return <MatchTable key={match.seat} match={match} seat={seat} isOffline={!!error} />;
}
