import type { ReactNode } from 'react';
import { Deferred } from '../../ui/Deferred';
import styles from './Theatre.module.css';

interface TheatreProps {
  /** A line above the screen, taken out of its height. */
  note?: ReactNode;
  screen: ReactNode;
  /** Beside the screen on a desktop, and last on a phone. */
  aside: ReactNode;
  children: ReactNode;
}

/** A page around a player, whose screen is always wholly above the fold. */
export function Theatre({ note, screen, aside, children }: TheatreProps): ReactNode {
  return (
    <div className={styles.theatre} data-theatre>
      <div>
        <div className={styles.stage}>
          {note && <p className={styles.note}>{note}</p>}
          <div className={styles.screen}>{screen}</div>
        </div>
        <Deferred>
          <div className={styles.column}>{children}</div>
        </Deferred>
      </div>
      <Deferred>
        <div className={styles.column}>{aside}</div>
      </Deferred>
    </div>
  );
}
