import type { Game } from '@playloft/contracts';
import { clsx } from 'clsx';
import { type CSSProperties, Fragment, type ReactNode } from 'react';
import { Tile } from '../../../shared/catalogue/Tile';
import { useIsCompact } from '../../../ui/useIsCompact';
import { type Kind, layOutWall } from './bands';
import styles from './Wall.module.css';

const COVER_SHAPES = { small: 'small', wide: 'wide', large: 'square', feature: 'wide' } as const;

interface WallProps {
  games: Game[];
  /** Shown after the first band. */
  interlude?: ReactNode;
  /** The games that follow the designed positions. */
  isPlain?: boolean;
}

export function Wall({ games, interlude, isPlain = false }: WallProps): ReactNode {
  const bands = layOutWall(games.length, { isCompact: useIsCompact(), isPlain });

  function tileAt(position: number, kind: Kind, isUrgent: boolean): ReactNode {
    const game = games[position];
    if (!game) return null;
    return (
      <Tile
        key={game.slug}
        game={game}
        shape={COVER_SHAPES[kind]}
        isUrgent={isUrgent}
        className={styles[kind]}
      />
    );
  }

  return (
    <div className={styles.wall}>
      {bands.map(({ first, columns, rows, tiles }) => (
        <Fragment key={first}>
          <div
            className={clsx(styles.band, tiles.includes('feature') && styles.features)}
            style={{ '--columns': columns, '--rows': rows } as CSSProperties}
          >
            {tiles.map((kind, index) => tileAt(first + index, kind, first === 0 && !isPlain))}
          </div>
          {first === 0 && interlude}
        </Fragment>
      ))}
    </div>
  );
}
