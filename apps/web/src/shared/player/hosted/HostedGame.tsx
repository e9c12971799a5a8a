import type { Game, GameFrame } from '@playloft/contracts';
import { Maximize, Minimize, Play } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button, IconButton } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Empty, Loading } from '../../../ui/states';
import { useProfile } from '../../profile';
import { notePlay } from '../plays';
import { Frame } from './Frame';
import styles from './hosted.module.css';
import { useProviderConsent } from './providers';
import { useFullScreen } from './useFullScreen';

interface HostedGameProps {
  game: Game;
  frame: GameFrame;
}

function Question({ game, frame, onYes }: HostedGameProps & { onYes: () => void }): ReactNode {
  return (
    <div className={styles.question}>
      <strong>{game.name} is an outside game</strong>
      <p>
        It comes from {frame.provider}, which may show ads, set cookies and see your IP address. It
        earns no coins.
      </p>
      <Button onClick={onYes}>
        <Play size={20} fill="currentColor" /> Allow and play
      </Button>
      <small>We will remember your answer for this host.</small>
    </div>
  );
}

/** An uploaded game, or one that another site hosts. It fills its parent. */
export function HostedGame({ game, frame }: HostedGameProps): ReactNode {
  const element = useRef<HTMLElement>(null);
  const profile = useProfile();
  const [isAllowed, answer] = useProviderConsent(frame.provider);
  const [isFull, toggleFull] = useFullScreen(element);

  function focusGame(): void {
    element.current?.querySelector('iframe')?.focus({ preventScroll: true });
  }

  if (frame.provider && profile.isLoading) return <Loading />;
  if (frame.provider && profile.data?.is_child) {
    return <Empty title="This one is for grown-ups">It comes from another site.</Empty>;
  }
  if (!isAllowed) return <Question game={game} frame={frame} onYes={() => answer(true)} />;

  return (
    <section
      ref={element}
      className={classes(styles.hosted, isFull && styles.full)}
      aria-label={`${game.name} player`}
    >
      <Frame
        key={frame.url}
        gameId={game.id}
        title={game.name}
        frame={frame}
        onLoad={() => {
          notePlay(game);
          focusGame();
        }}
      />
      <div className={styles.bar}>
        <p>{frame.provider ? `Outside game from ${frame.provider}` : game.name}</p>
        {frame.provider && !isFull && (
          <button type="button" className={styles.withdraw} onClick={() => answer(false)}>
            Stop allowing
          </button>
        )}
        <IconButton
          label={isFull ? 'Exit full screen' : 'Full screen'}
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
