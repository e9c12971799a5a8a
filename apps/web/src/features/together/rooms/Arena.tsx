import type { ReactNode } from 'react';
import { usePageTitle } from '../../../shared/page/title';
import { keepKeysForGame } from '../../../shared/player/pageKeys';
import styles from './Arena.module.css';

interface ArenaProps {
  title: string;
  above: ReactNode;
  below?: ReactNode;
  children: ReactNode;
}

function watchStage(stage: HTMLElement | null): (() => void) | undefined {
  return stage ? keepKeysForGame(stage) : undefined;
}

/** A game that has the whole window, but for a strip above it and one below. */
export function Arena({ title, above, below, children }: ArenaProps): ReactNode {
  usePageTitle(title);
  return (
    <main className={styles.arena}>
      <h1 className="visually-hidden">{title}</h1>
      <div className={styles.above}>{above}</div>
      <div ref={watchStage} className={styles.stage}>
        {children}
      </div>
      {below && <div className={styles.below}>{below}</div>}
    </main>
  );
}
