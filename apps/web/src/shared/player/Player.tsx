import type { Game, RunMode } from '@playloft/contracts';
import type { Host, PlayedRun } from '@playloft/engine/player';
import { type ReactNode, Suspense, useCallback, useEffect, useRef, useState } from 'react';
import { t } from '../../messages';
import { useSettings } from '../page/settings';
import { askForAccount, useDialogs } from '../session/dialogs';
import { currentUserId, useSession } from '../session/session';
import { syncSaves, useArrival } from './cloudSaves';
import { lazyPart } from '../device/chunks';
import type { GameCode } from '../device/gameCode';
import { earnedIn } from './earned';
import { takeOver } from './headStart';
import { notePlay } from './plays';
import { type Contest, createRecorder } from './recorder';
import type * as Judges from './unrecorded';
import { worldAccount } from './worldAccount';
import { EngineMount } from './EngineMount';

const ChallengeDialog = lazyPart('ChallengeDialog', () => import('./ChallengeDialog'));

const INVITATION: Host['invitation'] = {
  label: t('Log in to earn coins'),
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

export interface PlayerProps extends Pick<Host, 'ghost'> {
  game: Game;
  /** What a logged-in player's runs are recorded for. With none, all play is local. */
  mode: RunMode | undefined;
  /** In another site's frame, from which no challenge is offered. */
  isEmbedded?: boolean;
  /** The one setup of an event or a challenge. */
  course?: NonNullable<Host['fixed']> & Contest;
}

/**
 * Key it by its game and course, which it reads once: fresher data about them must not restart a
 * run. Only a change of player does that.
 */
export function Player({ mode, ghost, isEmbedded, ...props }: PlayerProps): ReactNode {
  const [{ game, course }] = useState(props);
  const playerId = usePlayerId();
  const hasBadges = useSettings().flags.achievements;
  const isBeingWelcomed = useDialogs(({ open }) => open === 'welcome');
  const isArriving = useArrival(({ userId }) => userId !== undefined);

  const [boast, setBoast] = useState<PlayedRun>();

  const latestGhost = useRef(ghost);
  useEffect(() => {
    latestGhost.current = ghost;
  }, [ghost]);

  const mount = useCallback(
    (element: HTMLElement, code: GameCode) => {
      const host: Host = {
        profile: playerId,
        recorder: mode && playerId ? createRecorder(playerId, game.slug, mode, course) : undefined,
        invitation: mode && !playerId ? INVITATION : undefined,
        worldAccount: playerId ? worldAccount(playerId, game.slug) : undefined,
        fixed: course,
        get ghost() {
          return latestGhost.current;
        },
        challenge: isEmbedded ? undefined : setBoast,
        onPlay: () => notePlay(game),
        onFinish: (isNewRecord) => void (isNewRecord && syncSaves(game.slug)),
      };
      if (hasBadges && code.game.meta.achievements) {
        // A failure loses a badge that the next such run earns again, and must not end the game.
        const judge = (use: (judges: typeof Judges) => Promise<void>): void =>
          void import('./unrecorded').then(use).catch(() => undefined);
        host.earned = playerId ? earnedIn(playerId, code.game.meta) : undefined;
        host.onUnrecorded = (run) => judge(({ judgeRun }) => judgeRun(playerId, code.game, run));
        host.onEarned = (ids) => judge(({ noteWorld }) => noteWorld(playerId, code.game, ids));
      }
      return (
        takeOver(element, game.slug, host) ?? code.engine.mountPlayer(element, code.game, host)
      );
    },
    [playerId, game, mode, course, hasBadges, isEmbedded],
  );

  return (
    <>
      <EngineMount game={game} mount={isBeingWelcomed || isArriving ? undefined : mount} />
      <Suspense>
        {boast && <ChallengeDialog game={game} run={boast} onClose={() => setBoast(undefined)} />}
      </Suspense>
    </>
  );
}
