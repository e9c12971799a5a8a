import type { GameDetails, GameFrame } from '@playloft/contracts';
import { clsx } from 'clsx';
import { Maximize, Minimize, Play } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { t } from '../../../messages';
import { Button, IconButton } from '../../../ui/Button';
import { Empty, Loading } from '../../../ui/states';
import { useProfile } from '../../account/profile';
import { notePlay } from '../plays';
import { Caption } from './Caption';
import { Frame } from './Frame';
import styles from './hosted.module.css';
import { useProviderConsent } from './providers';
import { SdkControls } from './SdkControls';
import { useFullScreen } from './useFullScreen';
import { usePlayersHost } from './usePlayersHost';

interface HostedGameProps {
  game: GameDetails;
  frame: GameFrame;
}

function Question({ game, frame, onYes }: HostedGameProps & { onYes: () => void }): ReactNode {
  return (
    <div className={styles.question}>
      <strong>{t('{game} is an outside game', { game: game.name })}</strong>
      <p>
        {t(
          'It comes from {provider}, which may show ads, set cookies and see your IP address. It earns no coins.',
          { provider: frame.provider ?? '' },
        )}
      </p>
      <Button onClick={onYes}>
        <Play size={20} fill="currentColor" /> {t('Allow and play')}
      </Button>
      <small>{t('We will remember your answer for this host.')}</small>
    </div>
  );
}

/** Only Chromium gives threads to a frame. Every browser gives them to a tab. */
function NeedsTab({ game, frame }: HostedGameProps): ReactNode {
  return (
    <div className={styles.question}>
      <strong>{t('{game} cannot run on this page', { game: game.name })}</strong>
      {frame.threads_url ? (
        <Button onClick={() => open(frame.threads_url ?? '', '_blank', 'noopener')}>
          <Play size={20} fill="currentColor" /> {t('Play in its own tab')}
        </Button>
      ) : (
        <p>{t('It needs threads, which this browser does not allow here. Try Chrome or Edge.')}</p>
      )}
    </div>
  );
}

/** An uploaded game, or one that another site hosts. It fills its parent. */
export function HostedGame({ game, frame }: HostedGameProps): ReactNode {
  const element = useRef<HTMLElement>(null);
  const isNoted = useRef(false);
  const profile = useProfile();
  const [isAllowed, answer] = useProviderConsent(frame.provider);
  const [isFull, toggleFull] = useFullScreen(element, frame.orientation);
  const { host, controls, lacksThreads, savingFault } = usePlayersHost(game);

  function focusGame(): void {
    element.current?.querySelector('iframe')?.focus({ preventScroll: true });
  }

  if (frame.provider && profile.isLoading) return <Loading />;
  if (frame.provider && profile.data?.is_child) {
    return <Empty title={t('This one is for grown-ups')}>{t('It comes from another site.')}</Empty>;
  }
  if (!isAllowed) return <Question game={game} frame={frame} onYes={() => answer(true)} />;
  if (frame.threaded && lacksThreads) return <NeedsTab game={game} frame={frame} />;

  return (
    <section
      ref={element}
      className={clsx(styles.hosted, isFull && styles.full)}
      aria-label={t('{game} player', { game: game.name })}
    >
      <Frame
        key={frame.url}
        gameId={game.id}
        title={game.name}
        frame={frame}
        host={host}
        onLoad={() => {
          if (!isNoted.current) notePlay(game);
          isNoted.current = true;
          focusGame();
        }}
      />
      <div className={styles.bar}>
        <Caption game={game} frame={frame} savingFault={savingFault} />
        {frame.provider && !isFull && (
          <button type="button" className={styles.link} onClick={() => answer(false)}>
            {t('Stop allowing')}
          </button>
        )}
        <SdkControls controls={controls} onPress={focusGame} />
        <IconButton
          label={isFull ? t('Exit full screen') : t('Full screen')}
          onClick={() => {
            toggleFull();
            focusGame();
          }}
        >
          {isFull ? <Minimize /> : <Maximize />}
        </IconButton>
      </div>
    </section>
  );
}
