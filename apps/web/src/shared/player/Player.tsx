import type { Game, RunMode } from '@playloft/contracts';
import type { Host } from '@playloft/engine/player';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { askForAccount, useDialogs } from '../dialogs';
import { currentUserId, useSession } from '../session';
import type { GameCode } from './code';
import { createRecorder } from './recorder';
import { Screen } from './Screen';

const INVITATION: Host['invitation'] = {
  label: 'Log in to earn coins',
  accept: () => askForAccount('login'),
};

/**
 * Whose game this is. A login that lapses does not change it, so that the run goes on and its
 * result screen can say what happened.
 */
function usePlayerId(): string | undefined {
  const [playerId, setPlayerId] = useState(currentUserId);
  useEffect(
    () =>
      useSession.subscribe(({ userId, hasLapsed }) => {
        if (!hasLapsed) setPlayerId(userId);
      }),
    [],
  );
  return playerId;
}

interface PlayerProps extends Pick<Host, 'fixed' | 'onPlay'> {
  game: Game;
  /** What a logged-in player's runs are recorded for. With none, all play is local. */
  mode: RunMode | undefined;
}

/** `fixed` and `onPlay` must keep their identity: a change restarts the player. */
export function Player({ game, mode, fixed, onPlay }: PlayerProps): ReactNode {
  const playerId = usePlayerId();
  const isBeingWelcomed = useDialogs(({ open }) => open === 'welcome');
  const { slug } = game;

  const mount = useCallback(
    (element: HTMLElement, code: GameCode) =>
      code.engine.mountPlayer(element, code.game, {
        profile: playerId,
        recorder: mode && playerId ? createRecorder(playerId, slug, mode) : undefined,
        invitation: mode && !playerId ? INVITATION : undefined,
        fixed,
        onPlay,
      }),
    [playerId, slug, mode, fixed, onPlay],
  );

  return <Screen game={game} mount={isBeingWelcomed ? undefined : mount} />;
}
