import { coverPath, type Game, gamePath } from '@playloft/contracts';
import { spoken } from '@playloft/engine/words';
import { clsx } from 'clsx';
import { Play } from 'lucide-react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../messages';
import { Coin } from '../../ui/Coins';
import { prefetchGame } from './prefetch';
import styles from './Tile.module.css';

/** What it takes to show a game and lead to it. */
export type GameLink = Pick<Game, 'slug' | 'name' | 'image' | 'color' | 'navigate'> &
  Partial<Pick<Game, 'isComingSoon' | 'category' | 'outside'>>;

function pathOf(game: GameLink): string {
  return game.navigate.startsWith('/') ? game.navigate : gamePath(game.slug);
}

interface TileProps {
  game: GameLink;
  shape?: 'small' | 'square' | 'wide';
  /** Covers carry their titles, so the name is printed only where a list needs it. */
  isNamed?: boolean;
  /** On the first screen, where the cover should not wait for layout. */
  isUrgent?: boolean;
  className?: string;
}

export function Tile({
  game,
  shape = 'small',
  isNamed,
  isUrgent,
  className,
}: TileProps): ReactNode {
  const prefetch = (): void => void prefetchGame(game.slug);
  const [isCoverLost, setCoverLost] = useState(false);
  // Only a built-in game's cover, which has no folder or host, is sure to carry its title, in English.
  const hasTitle = !game.image.includes('/') && spoken().tag === 'en';
  const isCaptioned = !isNamed && !isCoverLost && !hasTitle;
  return (
    <Link
      to={pathOf(game)}
      className={clsx(styles.tile, className)}
      style={{ '--cover': game.color } as CSSProperties}
      onPointerEnter={prefetch}
      onFocus={prefetch}
    >
      <span className={styles.cover}>
        {isCoverLost ? (
          <span className={styles.lost} aria-hidden={isNamed}>
            {game.name}
          </span>
        ) : (
          <img
            onError={() => setCoverLost(true)}
            src={coverPath(game.image, shape)}
            alt={isNamed || isCaptioned ? '' : game.name}
            referrerPolicy="no-referrer"
            loading={isUrgent ? 'eager' : 'lazy'}
            fetchPriority={isUrgent ? 'high' : 'auto'}
          />
        )}
        {game.outside && <span className={styles.outside}>{t('Outside game')}</span>}
        {isCaptioned && <span className={styles.caption}>{game.name}</span>}
        {game.category?.includes('Coin') && (
          <span className={styles.corner}>
            <Coin sizePx={28} />
          </span>
        )}
        {game.isComingSoon ? (
          <span className={styles.soon}>{t('Coming soon')}</span>
        ) : (
          <span className={styles.play}>
            <Play size={20} fill="currentColor" />
          </span>
        )}
      </span>
      {isNamed && <span className={styles.name}>{game.name}</span>}
    </Link>
  );
}

/** Covers in as many equal columns as fit. */
export function TileGrid({ games }: { games: GameLink[] }): ReactNode {
  return (
    <div className={styles.grid}>
      {games.map((game) => (
        <Tile key={game.slug} game={game} />
      ))}
    </div>
  );
}

const PLACEHOLDERS = 12;

export function TilePlaceholders(): ReactNode {
  return (
    <output className={styles.grid} aria-label={t('Loading...')}>
      {Array.from({ length: PLACEHOLDERS }, (_, place) => (
        <span key={place} className={styles.placeholder} />
      ))}
    </output>
  );
}
