import type { ReactNode } from 'react';
import { Loaded } from '../../shared/api/Loaded';
import { NextPage } from '../../shared/catalogue/NextPage';
import type { GamePages } from '../../shared/catalogue/queries';
import { TileGrid } from '../../shared/catalogue/Tile';
import { OtherGames } from './OtherGames';

/** Fewer than this leave most of a screen bare, so other games are offered under them. */
const FEW = 6;

export function Results({ query, empty }: { query: GamePages; empty: ReactNode }): ReactNode {
  return (
    <Loaded query={query} failure="The games did not load">
      {({ pages }) => {
        const games = pages.flatMap((page) => page.games);
        return (
          <>
            {games.length === 0 ? empty : <TileGrid games={games} />}
            <NextPage pages={query} />
            {games.length < FEW && <OtherGames except={games} />}
          </>
        );
      }}
    </Loaded>
  );
}
