import { coverPath, type Game, lobbyPath } from '@playloft/contracts';
import { spoken } from '@playloft/engine/words';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { personalQuery, type Query } from '../../../shared/api/queries';
import { useUserId } from '../../../shared/session/session';
import styles from './lobby.module.css';

/** By POST, so that who is waiting is never read from a cache. */
export function useLobbyQuery(): Query<'matches/get_lobby'> & {
  refetchInterval: number;
  staleTime: number;
} {
  return {
    ...personalQuery(useUserId(), 'matches/get_lobby', {}),
    refetchInterval: 10_000,
    staleTime: 0,
  };
}

interface GameGridProps {
  games: { game: Game; waiting?: number }[];
  /** Without it, each leads to its game's lobby. */
  onPick?: (slug: string) => void;
}

export function GameGrid({ games, onPick }: GameGridProps): ReactNode {
  // Covers bear their titles in English.
  const isCaptioned = spoken().tag !== 'en';
  return (
    <ul className={styles.grid}>
      {games.map(({ game, waiting }) => {
        const cover = (
          <>
            <img
              src={coverPath(game.image, 'small')}
              alt={isCaptioned ? '' : game.name}
              width={256}
              height={256}
              loading="lazy"
              style={{ background: game.color }}
            />
            {isCaptioned && <bdi>{game.name}</bdi>}
            {!!waiting && <small>{t('{waiting} waiting', { waiting })}</small>}
          </>
        );
        return (
          <li key={game.slug}>
            {onPick ? (
              <button type="button" onClick={() => onPick(game.slug)}>
                {cover}
              </button>
            ) : (
              <Link to={lobbyPath(game.slug)}>{cover}</Link>
            )}
          </li>
        );
      })}
    </ul>
  );
}
