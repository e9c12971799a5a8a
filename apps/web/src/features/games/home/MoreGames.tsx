import type { Game } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { NextPage } from '../../../shared/catalogue/NextPage';
import { useGamePages } from '../../../shared/catalogue/queries';
import { Wall } from './Wall';

interface MoreGamesProps {
  /** Those that came with the home page. */
  games: Game[];
  cursor: string | null;
}

function Pages({ games, cursor }: MoreGamesProps): ReactNode {
  const query = useGamePages({ listing: 'all-games' }, cursor);
  return (
    <Loaded query={query} placeholder={<Wall games={games} isPlain />}>
      {({ pages }) => (
        <>
          <Wall games={[...games, ...pages.flatMap((page) => page.games)]} isPlain />
          <NextPage pages={query} />
        </>
      )}
    </Loaded>
  );
}

/** The rest of the catalogue, a page at a time. */
export function MoreGames({ games, cursor }: MoreGamesProps): ReactNode {
  if (cursor) return <Pages games={games} cursor={cursor} />;
  return games.length > 0 && <Wall games={games} isPlain />;
}
