import { type Feed, type FeedReport, UPLOAD_LIMITS } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { useOnward } from '../../../shared/page/useOnward';
import { ButtonLink } from '../../../ui/Button';
import { Facts } from '../../../ui/Facts';
import { formatCount } from '../../../ui/format';
import { Card, Row, Section } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { Empty } from '../../../ui/states';
import { Confirm } from '../kit/actions';
import { ask, change, refresh, type Transfer, upload } from '../kit/api';
import { Moment, Written } from '../kit/marks';
import { announce } from '../kit/news';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { Subject, Table } from '../kit/Table';
import { Upload } from '../kit/Upload';
import { ImportForm } from './ImportForm';
import { FEED_FILES, FeedStatus, isAnyImporting, isImporting, summarise } from './status';

const FEEDS = { title: 'Feeds', path: 'feeds' };

function Problems({ problems }: Pick<FeedReport, 'problems'>): ReactNode {
  if (problems.length === 0) return null;
  return (
    <Section title="Refused rows">
      <Table
        label="Refused rows"
        rows={problems}
        keyOf={({ row }) => row}
        empty="None"
        columns={{
          Row: ({ row }) => `Row ${row}`,
          Why: ({ message }) => <Written text={message} />,
        }}
      />
    </Section>
  );
}

function Standing({ feed }: { feed: Feed }): ReactNode {
  const { id: feed_id, games, drafts, report, imported_at } = feed;
  const setHidden = (hidden: boolean, done: string): Promise<unknown> =>
    change('admin/set_games_hidden', { feed_id, hidden }, done);
  return (
    <Card title="Status">
      <div>
        <FeedStatus feed={feed} />
      </div>
      {feed.error && <Notice tone="bad">{feed.error}</Notice>}
      <Facts
        facts={{
          Address: feed.url,
          'Last import': imported_at && <Moment at={imported_at} />,
          Result: report && summarise(report),
          Catalogue: `${formatCount(games, 'game')}, ${formatCount(drafts, 'draft')} among them`,
        }}
      />
      {games > 0 && !isImporting(feed) && (
        <Row>
          <ButtonLink tone="plain" to={`${consolePath('games')}?feed=${feed_id}`}>
            See its games
          </ButtonLink>
          {drafts > 0 && (
            <Confirm
              label="Publish all"
              title={`Publish ${formatCount(drafts, 'draft')}?`}
              isSafe
              run={() => setHidden(false, 'Published.')}
            >
              That includes any of its games that you hid. Nobody here has checked them for
              children.
            </Confirm>
          )}
          {drafts < games && (
            <Confirm
              label="Hide all"
              title="Hide this feed’s games?"
              isSafe
              run={() => setHidden(true, 'Hidden.')}
            >
              They leave the site, and stay here as drafts.
            </Confirm>
          )}
        </Row>
      )}
    </Card>
  );
}

function Deletion({ feed: { id, name, games: count } }: { feed: Feed }): ReactNode {
  const leadOn = useOnward();
  async function remove(games: boolean): Promise<void> {
    await ask('admin/delete_feed', { id, games });
    announce(`${name} is deleted.`);
    leadOn(consolePath('feeds'));
  }
  return (
    <>
      <Confirm label="Delete feed" title={`Delete ${name}?`} run={() => remove(false)}>
        Its games stay in the catalogue, and are no longer refreshed.
      </Confirm>
      {count > 0 && (
        <Confirm label="Delete with its games" title={`Delete ${name}?`} run={() => remove(true)}>
          Its {formatCount(count, 'game')} go too, with your edits to them.
        </Confirm>
      )}
    </>
  );
}

function FeedView({ feed }: { feed: Feed }): ReactNode {
  const { id } = feed;
  // Outside the console's key and never refreshed unasked: a host blocks whoever asks too often.
  const preview = useQuery({
    queryKey: ['feed preview', id],
    queryFn: () => ask('admin/preview_feed', { id }),
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });

  async function replace(transfer: Transfer): Promise<void> {
    await upload('admin/upload_feed', { id }, transfer);
    await Promise.all([preview.refetch(), refresh()]);
    announce('The file is replaced. Import it to update the games.');
  }

  return (
    <ConsolePage
      title={feed.name}
      parent={FEEDS}
      about={feed.kind}
      actions={<Deletion feed={feed} />}
    >
      <Standing feed={feed} />
      <Problems problems={feed.report?.problems ?? preview.data?.problems ?? []} />
      <Loaded query={preview} failure="The feed could not be read">
        {({ rows, sample, categories }) => (
          <>
            <Card title="Import">
              <ImportForm key={preview.dataUpdatedAt} feed={feed} categories={categories} />
            </Card>
            <Section title={`Preview: ${sample.length} of ${formatCount(rows, 'row')}`}>
              <Table
                label="Preview"
                rows={sample}
                keyOf={({ embed_url }) => embed_url}
                empty="No row can be imported"
                columns={{
                  Game: ({ name, description }) => <Subject detail={description}>{name}</Subject>,
                  Categories: (game) => game.categories.join(', '),
                  Host: ({ embed_url }) => new URL(embed_url).host,
                }}
              />
            </Section>
          </>
        )}
      </Loaded>
      {!feed.url && (
        <Upload
          label="A newer file"
          accept={FEED_FILES}
          maxBytes={UPLOAD_LIMITS.feedBytes}
          send={replace}
        />
      )}
    </ConsolePage>
  );
}

export function FeedPage(): ReactNode {
  const id = Number(useParams().id);
  const query = useStaffQuery('admin/list_feeds', {}, isAnyImporting);
  return (
    <Loaded query={query}>
      {({ feeds }) => {
        const feed = feeds.find((candidate) => candidate.id === id);
        return feed ? <FeedView key={id} feed={feed} /> : <Empty title="There is no such feed" />;
      }}
    </Loaded>
  );
}
