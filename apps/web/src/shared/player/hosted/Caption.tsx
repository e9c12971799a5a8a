import type { GameDetails, GameFrame } from '@playloft/contracts';
import { Keyboard, RotateCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import styles from './hosted.module.css';
import type { SavingFault } from './usePlayersHost';

interface CaptionProps {
  game: Pick<GameDetails, 'name' | 'author'>;
  frame: GameFrame;
  savingFault: SavingFault | undefined;
}

function SavingWarning({ fault }: { fault: SavingFault }): ReactNode {
  return (
    <p className={styles.warning} role="alert">
      <TriangleAlert size={20} />
      {fault === 'refused'
        ? t('This device is not keeping your progress')
        : t('You have a newer save')}
      {fault === 'overtaken' && (
        <button type="button" className={styles.link} onClick={() => location.reload()}>
          {t('Load it')}
        </button>
      )}
    </p>
  );
}

/** The line under an added game. On a touch screen, the style sheet lets advice take the name's place. */
export function Caption({ game, frame, savingFault }: CaptionProps): ReactNode {
  const { provider, orientation, works_on_phones } = frame;
  if (savingFault) return <SavingWarning fault={savingFault} />;
  const name = game.author
    ? t('{game}, by {author}', { game: game.name, author: game.author })
    : game.name;
  const isForComputers = works_on_phones === false;
  return (
    <>
      {(isForComputers || orientation) && (
        <p className={styles.advice} data-for={isForComputers ? 'computers' : orientation}>
          {isForComputers ? <Keyboard size={20} /> : <RotateCw size={20} />}
          {isForComputers ? t('Made for a computer') : t('Turn your phone')}
        </p>
      )}
      <p className={styles.name}>
        {provider ? t('Outside game from {provider}', { provider }) : name}
      </p>
    </>
  );
}
