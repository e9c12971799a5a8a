import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { Loaded } from '../../../shared/api/Loaded';
import { LeadingTags } from '../../../shared/catalogue/LeadingTags';
import { NextPage } from '../../../shared/catalogue/NextPage';
import type { GamePages } from '../../../shared/catalogue/queries';
import { TileGrid, TilePlaceholders } from '../../../shared/catalogue/Tile';
import { Button } from '../../../ui/Button';
import { Empty } from '../../../ui/states';
import { useFilters, useSetFilters } from './Filters';
import { OtherGames } from './OtherGames';

/** Fewer than this leave most of a screen bare, so other games are offered under them. */
const FEW = 6;

function FilteredOut(): ReactNode {
  const setFilters = useSetFilters();
  const clear = (
    <Button onClick={() => setFilters({ players: '', device: '' })}>
      {t('Clear the filters')}
    </Button>
  );
  return <Empty title={t('No games fit these filters')} action={clear} />;
}

export function Results({ query, empty }: { query: GamePages; empty: ReactNode }): ReactNode {
  const { players, device } = useFilters();
  const nothing = (players ?? device) ? <FilteredOut /> : empty;
  return (
    <Loaded query={query} failure={t('The games did not load')} placeholder={<TilePlaceholders />}>
      {({ pages }) => {
        const games = pages.flatMap((page) => page.games);
        return (
          <>
            {games.length === 0 ? nothing : <TileGrid games={games} />}
            <NextPage pages={query} />
            {games.length < FEW && (
              <>
                <OtherGames except={games} />
                <LeadingTags />
              </>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
