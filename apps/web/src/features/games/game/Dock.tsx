import { type GameDetails, gamePath } from '@playloft/contracts';
import { ChevronRight, House } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { recentGames } from '../../../shared/catalogue/recent';
import { useUserId } from '../../../shared/session/session';
import styles from './Dock.module.css';
import { GameActions } from './GameActions';

/** What a phone would otherwise keep under a game that takes every swipe. */
export function Dock({ game }: { game: GameDetails }): ReactNode {
  const played = recentGames(useUserId()).map(({ slug }) => slug);
  // Two games are often most like each other, so one that she has not played comes first.
  const next = game.related.find(({ slug }) => !played.includes(slug)) ?? game.related[0];
  return (
    <>
      <Link to="/" className={styles.home} aria-label={t('All games')}>
        <House size={22} />
      </Link>
      <GameActions game={game} className={styles.actions} />
      {next && (
        <Link
          to={gamePath(next.slug)}
          className={styles.next}
          aria-label={t('Next game: {name}', { name: next.name })}
        >
          <Thumbnail image={next.image} sizePx={32} />
          {t('Next')}
          <ChevronRight size={18} />
        </Link>
      )}
    </>
  );
}
