import { coverPath } from '@playloft/contracts';
import { type ReactNode, useState } from 'react';
import { t } from '../../messages';
import { Button } from '../../ui/Button';
import { useUserId } from '../session/session';
import styles from './ContestPlayer.module.css';
import { Player, type PlayerProps } from './Player';

interface ContestPlayerProps extends PlayerProps {
  /** Whether her first try has begun, as far as the page knows. */
  hasTried: boolean;
}

/** Where only the first try counts, the rule comes before the game, and nothing begins until she says. */
export function ContestPlayer({ hasTried, ...player }: ContestPlayerProps): ReactNode {
  const userId = useUserId();
  const [readyId, setReadyId] = useState<string>();
  const isWaiting = player.course?.firstTryOnly && userId && !hasTried && readyId !== userId;
  if (!isWaiting) return <Player {...player} />;

  return (
    <section className={styles.gate} aria-label={t('Before you start')}>
      <img src={coverPath(player.game.image, 'small')} alt="" width={144} height={144} />
      <h2>{t('Only your first try counts')}</h2>
      <p>
        {t(
          'Everyone gets the same game of {game}, and knowing it would give it away. After this try you can practise as much as you like.',
          { game: player.game.name },
        )}
      </p>
      <Button onClick={() => setReadyId(userId)}>{t('Start my try')}</Button>
    </section>
  );
}
