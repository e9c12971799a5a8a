import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { Tile } from '../../../shared/catalogue/Tile';
import { recentGames } from '../../../shared/catalogue/recent';
import { useUserId } from '../../../shared/session/session';
import { Scroller } from '../../../ui/Scroller';
import styles from './ContinuePlaying.module.css';

export function ContinuePlaying(): ReactNode {
  const games = recentGames(useUserId());
  if (games.length === 0) return null;
  return (
    <section className={styles.strip} aria-label={t('Continue playing')}>
      <h2>{t('Continue playing')}</h2>
      <Scroller label={t('recent games')} className={styles.games}>
        {games.map((game) => (
          <Tile key={game.slug} game={game} isUrgent />
        ))}
      </Scroller>
    </section>
  );
}
