import type { GameDetails, GameFrame } from '@playloft/contracts';
import { Keyboard, RotateCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './hosted.module.css';

interface CaptionProps {
  game: Pick<GameDetails, 'name' | 'author'>;
  frame: GameFrame;
  isUnsaved: boolean;
}

/** The line under an added game. On a touch screen, the style sheet lets advice take the name's place. */
export function Caption({ game, frame, isUnsaved }: CaptionProps): ReactNode {
  const { provider, orientation, works_on_phones } = frame;
  if (isUnsaved) {
    return (
      <p className={styles.warning} role="alert">
        <TriangleAlert size={20} /> This device is not keeping your progress
      </p>
    );
  }
  const name = game.author ? `${game.name}, by ${game.author}` : game.name;
  const isForComputers = works_on_phones === false;
  return (
    <>
      {(isForComputers || orientation) && (
        <p className={styles.advice} data-for={isForComputers ? 'computers' : orientation}>
          {isForComputers ? <Keyboard size={20} /> : <RotateCw size={20} />}
          {isForComputers ? 'Made for a computer' : 'Turn your phone'}
        </p>
      )}
      <p className={styles.name}>{provider ? `Outside game from ${provider}` : name}</p>
    </>
  );
}
