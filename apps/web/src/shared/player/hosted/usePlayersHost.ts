import type { Game } from '@playloft/contracts';
import { useState } from 'react';
import type { StoreApi } from 'zustand';
import { queryClient } from '../../api/queries';
import { profileQuery } from '../../account/profile';
import { currentUserId } from '../../session/session';
import type { Host } from './hosting';
import { createSaves } from './saves';
import { createScores } from './scores';
import { answerSdk, type Controls, createControls, pauseWhileHidden } from './sdk';

/** Why progress is not being kept: the device refuses it, or there is newer progress elsewhere. */
export type SavingFault = 'refused' | 'overtaken';

interface PlayersHost {
  host: Host;
  controls: StoreApi<Controls>;
  lacksThreads: boolean;
  savingFault: SavingFault | undefined;
}

async function nickname(): Promise<string | null> {
  const userId = currentUserId();
  if (!userId) return null;
  const profile = await queryClient.ensureQueryData(profileQuery(userId)).catch(() => undefined);
  return profile?.user_name ?? null;
}

/** Connects a game to the player's saves, its board and the page's controls. */
export function usePlayersHost(game: Game): PlayersHost {
  const [lacksThreads, setLacksThreads] = useState(false);
  const [savingFault, setSavingFault] = useState<SavingFault>();
  const [controls] = useState(createControls);

  const host: Host = {
    sdk(signal) {
      // Saves stay hers who started the game: a login in mid-play must not write over an account's.
      const userId = currentUserId();
      const account = userId ? { user_id: userId, navigate: game.slug } : undefined;
      const onOvertaken = (isSo: boolean): void => setSavingFault(isSo ? 'overtaken' : undefined);
      const saves = createSaves(game.id, { account, onOvertaken }, signal);
      pauseWhileHidden(controls, signal);
      return answerSdk({ controls, nickname, saves, submitScore: createScores(game, signal) });
    },
    onStart: ({ hasThreads }) => setLacksThreads(!hasThreads),
    onUnsaved: () => setSavingFault('refused'),
  };
  return { host, controls, lacksThreads, savingFault };
}
