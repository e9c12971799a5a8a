import {
  BRIEF_VISIT_SECONDS,
  FEWEST_VISITS,
  GAME_PROBLEMS,
  type ManagedGame,
  VISITS_COUNTED_DAYS,
} from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { formatCount, formatDay, formatNumber } from '../../../ui/format';
import { Muted, Section } from '../../../ui/layout';
import { Confirm } from '../kit/actions';
import { change } from '../kit/api';
import { ConsolePage } from '../kit/ConsolePage';
import { Written } from '../kit/marks';
import { consolePath } from '../kit/paths';
import { usePages } from '../kit/queries';
import { PagedTable, Subject } from '../kit/Table';
import { Publish } from './Publish';

const PAGE = { limit: 20 };

function Named({
  id,
  name,
  image,
  hidden,
}: Pick<ManagedGame, 'id' | 'name' | 'image' | 'hidden'>): ReactNode {
  return (
    <Subject picture={<Thumbnail image={image} sizePx={44} />} detail={hidden && 'Hidden'}>
      <Link to={consolePath('games', id)}>{name}</Link>
    </Subject>
  );
}

function Reported(): ReactNode {
  const pages = usePages('admin/list_reported_games', PAGE, (page) => page.games);
  return (
    <Section title="Reported by players">
      <PagedTable
        label="Reported games"
        pages={pages}
        keyOf={({ id }) => id}
        empty="No game has been reported"
        columns={{
          Game: (game) => <Named {...game} />,
          Reports: ({ reports }) => formatNumber(reports),
          Latest: ({ latest }) =>
            latest.map(({ problem, note, created_at }, place) => (
              <Written
                key={place}
                text={`${formatDay(created_at)}: ${GAME_PROBLEMS[problem]}${note ? `. “${note}”` : ''}`}
              />
            )),
        }}
        actions={(game) => (
          <>
            <Publish game={game} />
            <Confirm
              label="Dismiss"
              title={`Dismiss the reports of ${game.name}?`}
              run={() => change('admin/dismiss_reports', { id: game.id }, 'Dismissed.')}
            >
              They are deleted. A new report brings the game back here.
            </Confirm>
          </>
        )}
      />
    </Section>
  );
}

function Left(): ReactNode {
  const pages = usePages('admin/list_left_games', PAGE, (page) => page.games);
  return (
    <Section title="Left within seconds">
      <Muted>
        Visits to a game’s page that ended in under {BRIEF_VISIT_SECONDS} seconds, over{' '}
        {VISITS_COUNTED_DAYS} days. A game is listed from {FEWEST_VISITS} visits.
      </Muted>
      <PagedTable
        label="Games left within seconds"
        pages={pages}
        keyOf={({ id }) => id}
        empty="No game is being left at once"
        columns={{
          Game: (game) => <Named {...game} />,
          Left: ({ visits, brief_visits }) =>
            `${Math.round((100 * brief_visits) / visits)}% of ${formatCount(visits, 'visit')}`,
        }}
        actions={(game) => <Publish game={game} />}
      />
    </Section>
  );
}

export function Health(): ReactNode {
  return (
    <ConsolePage title="Game health">
      <Reported />
      <Left />
    </ConsolePage>
  );
}
