import { CATEGORIES, type ManagedGame } from '@playloft/contracts';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { Button, ButtonLink } from '../../../ui/Button';
import { formatCount, formatNumber } from '../../../ui/format';
import { Row } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { Action, Confirm } from '../kit/actions';
import { change } from '../kit/api';
import { ownLabels } from '../kit/fields';
import { Filter, Filters, useFilter, useParameter, useSearch } from '../kit/Filters';
import { Pill } from '../kit/marks';
import { consolePath } from '../kit/paths';
import { usePages } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { PagedTable, rowsIn, Subject } from '../kit/Table';
import { Publish } from './Publish';
import { SOURCES, statusOf } from './words';

const CATEGORY_CHOICES = ownLabels(CATEGORIES);
const VISIBILITY = { listed: 'Listed', hidden: 'Hidden and drafts' };
const MOST_AT_ONCE = 1000;

function Pick({ game: { id, name, editors_pick } }: { game: ManagedGame }): ReactNode {
  const done = `${name} is ${editors_pick ? 'no longer' : 'now'} an editors’ pick.`;
  return (
    <Action
      tone={editors_pick ? 'primary' : 'plain'}
      aria-label="Editors’ pick"
      title="Editors’ pick"
      aria-pressed={editors_pick}
      run={() => change('admin/edit_game', { id, editors_pick: !editors_pick }, done)}
    >
      <Star size={20} fill={editors_pick ? 'currentColor' : 'none'} />
    </Action>
  );
}

function PublishShown({ games }: { games: ManagedGame[] }): ReactNode {
  const ids = games.slice(0, MOST_AT_ONCE).map(({ id }) => id);
  const count = formatCount(ids.length, 'game');
  return (
    <Row>
      <Confirm
        label={`Publish these ${count}`}
        title="Publish the games that are shown?"
        isSafe
        run={() => change('admin/set_games_hidden', { ids, hidden: false }, `${count} published.`)}
      >
        Visitors will see them at once.
      </Confirm>
    </Row>
  );
}

export function Games(): ReactNode {
  const visibility = useFilter('visibility', VISIBILITY);
  const [feed, setFeed] = useParameter('feed');
  const request = {
    query: useSearch(),
    source: useFilter('source', SOURCES),
    category: useFilter('category', CATEGORY_CHOICES),
    hidden: visibility && visibility === 'hidden',
    feed_id: Number(feed) || undefined,
  };
  const pages = usePages('admin/list_games', request, (page) => page.games);
  const drafts = rowsIn(pages).filter(({ hidden }) => hidden);
  const actions = (
    <>
      <ButtonLink tone="plain" to={consolePath('games', 'order')}>
        Order the home page
      </ButtonLink>
      <ButtonLink to={consolePath('games', 'new')}>Add a game</ButtonLink>
    </>
  );

  return (
    <ConsolePage title="Games" actions={actions}>
      <Filters hint="A game’s name">
        <Filter name="visibility" label="Status" choices={VISIBILITY} />
        <Filter name="source" label="Source" choices={SOURCES} />
        <Filter name="category" label="Category" choices={CATEGORY_CHOICES} />
      </Filters>
      {feed && (
        <Notice
          action={
            <Button tone="text" onClick={() => setFeed('')}>
              Show all
            </Button>
          }
        >
          These are the games of one feed.
        </Notice>
      )}
      {request.hidden && drafts.length > 1 && <PublishShown games={drafts} />}
      <PagedTable
        label="Games"
        pages={pages}
        keyOf={({ id }) => id}
        empty="No games found"
        columns={{
          Game: ({ id, name, image, categories }) => (
            <Subject
              picture={<Thumbnail image={image} sizePx={44} />}
              detail={categories.join(', ')}
            >
              <Link to={consolePath('games', id)}>{name}</Link>
            </Subject>
          ),
          Source: ({ source }) => SOURCES[source],
          Plays: ({ plays }) => formatNumber(plays),
          Status: (game) => <Pill status={statusOf(game)} />,
        }}
        actions={(game) => (
          <>
            <Publish game={game} />
            <Pick game={game} />
          </>
        )}
      />
    </ConsolePage>
  );
}
