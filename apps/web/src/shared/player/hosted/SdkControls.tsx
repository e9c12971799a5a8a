import { Pause, Play, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { type StoreApi, useStore } from 'zustand';
import { t } from '../../../messages';
import { IconButton } from '../../../ui/Button';
import type { Controls } from './sdk';

interface SdkControlsProps {
  controls: StoreApi<Controls>;
  onPress?: () => void;
}

/** Each button shows only for a game that listens for it. */
export function SdkControls({ controls, onPress }: SdkControlsProps): ReactNode {
  const { listensFor, isPaused, isMuted } = useStore(controls);
  function set(change: Partial<Controls>): void {
    controls.setState(change);
    onPress?.();
  }
  return (
    <>
      {listensFor.includes('pause') && (
        <IconButton
          label={isPaused ? t('Resume') : t('Pause')}
          onClick={() => set({ isPaused: !isPaused })}
        >
          {isPaused ? <Play /> : <Pause />}
        </IconButton>
      )}
      {listensFor.includes('mute') && (
        <IconButton
          label={isMuted ? t('Unmute') : t('Mute')}
          onClick={() => set({ isMuted: !isMuted })}
        >
          {isMuted ? <VolumeX /> : <Volume2 />}
        </IconButton>
      )}
    </>
  );
}
