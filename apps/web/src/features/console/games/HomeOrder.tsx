import { coverPath } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { Empty } from '../../../ui/states';
import { change } from '../kit/api';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { Sortable } from '../kit/Sortable';
import { GAMES } from './words';

const SHOWN = 100;

export function HomeOrder(): ReactNode {
  const query = useStaffQuery('admin/list_games', { hidden: false, limit: SHOWN });
  return (
    <ConsolePage
      title="Order the home page"
      parent={GAMES}
      about={`Drag a cover, or use its arrows. The first two are shown large. A game past the first ${SHOWN} comes here by “Put first on home”, on its own page.`}
    >
      <Loaded query={query}>
        {({ games }) =>
          games.length === 0 ? (
            <Empty title="No game is published" />
          ) : (
            <Sortable
              label="Games in order"
              covers={games.map((game) => ({ ...game, picture: coverPath(game.image, 'wide') }))}
              save={(ids) => change('admin/order_games', { ids }, 'Order saved.')}
            />
          )
        }
      </Loaded>
    </ConsolePage>
  );
}
