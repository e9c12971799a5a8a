import { type ManagedGame } from '@playloft/contracts';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { Button, ButtonLink } from '../../../ui/Button';
import { formatNumber } from '../../../ui/format';
import { Notice } from '../../../ui/Notice';
import { Action } from '../kit/actions';
import { change } from '../kit/api';
import { useCategories } from '../kit/categories';
import { Filter, Filters, useFilter, useParameter, useSearch } from '../kit/Filters';
import { Pill } from '../kit/marks';
import { consolePath } from '../kit/paths';
import { usePages } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { PagedTable, Subject } from '../kit/Table';
import { Bulk, Tick } from './Bulk';
import { Publish } from './Publish';
import { useSelection } from './selection';
import { SOURCES, statusOf } from './words';

const VISIBILITY = { listed: 'Listed', hidden: 'Hidden and drafts' };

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

function Narrowed({ onClear, children }: { onClear: () => void; children: ReactNode }): ReactNode {
  return (
    <Notice
      action={
        <Button tone="text" onClick={onClear}>
          Show all
        </Button>
      }
    >
      {children}
    </Notice>
  );
}

export function Games(): ReactNode {
  const visibility = useFilter('visibility', VISIBILITY);
  const [feed, setFeed] = useParameter('feed');
  const [tag, setTag] = useParameter('tag');
  const categoryChoices = useCategories() ?? {};
  const request = {
    query: useSearch(),
    source: useFilter('source', SOURCES),
    category: useFilter('category', categoryChoices),
    tag: tag || undefined,
    hidden: visibility && visibility === 'hidden',
    feed_id: Number(feed) || undefined,
  };
  const pages = usePages('admin/list_games', request, (page) => page.games);
  const selection = useSelection(request, pages);
  const actions = (
    <>
      <ButtonLink tone="plain" to={consolePath('games', 'order')}>
        Order the home page
      </ButtonLink>
      <ButtonLink tone="plain" to={consolePath('games', 'import')}>
        Import CSV
      </ButtonLink>
      <ButtonLink to={consolePath('games', 'new')}>Add a game</ButtonLink>
    </>
  );

  return (
    <ConsolePage title="Games" actions={actions}>
      <Filters hint="A game’s name">
        <Filter name="visibility" label="Status" choices={VISIBILITY} />
        <Filter name="source" label="Source" choices={SOURCES} />
        <Filter name="category" label="Category" choices={categoryChoices} />
      </Filters>
      {feed && <Narrowed onClear={() => setFeed('')}>These are the games of one feed.</Narrowed>}
      {tag && <Narrowed onClear={() => setTag('')}>These are the games tagged “{tag}”.</Narrowed>}
      <Bulk selection={selection} categories={categoryChoices} />
      <PagedTable
        label="Games"
        pages={pages}
        keyOf={({ id }) => id}
        empty="No games found"
        columns={{
          Game: ({ id, name, image, categories }) => (
            <Subject
              picture={
                <>
                  <Tick selection={selection} id={id} name={name} />
                  <Thumbnail image={image} sizePx={44} />
                </>
              }
              detail={categories.map((category) => categoryChoices[category]).join(', ')}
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
