import type { ReactNode } from 'react';
import { Tile } from '../../../shared/catalogue/Tile';
import { recentGames } from '../../../shared/catalogue/recent';
import { useUserId } from '../../../shared/session/session';
import { Scroller } from '../../../ui/Scroller';
import styles from './ContinuePlaying.module.css';

export function ContinuePlaying(): ReactNode {
  const games = recentGames(useUserId());
  if (games.length === 0) return null;
  return (
    <section className={styles.strip} aria-label="Continue playing">
      <h2>Continue playing</h2>
      <Scroller label="recent games" className={styles.games}>
        {games.map((game) => (
          <Tile key={game.slug} game={game} isUrgent />
        ))}
      </Scroller>
    </section>
  );
}
