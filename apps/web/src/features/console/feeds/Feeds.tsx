import { DISTRIBUTORS, type FeedPreview, UPLOAD_LIMITS } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { useOnward } from '../../../shared/page/useOnward';
import { TextField } from '../../../ui/Field';
import { formatNumber } from '../../../ui/format';
import { Muted } from '../../../ui/layout';
import { Opener } from '../kit/actions';
import { ask, type Transfer, upload } from '../kit/api';
import { Moment } from '../kit/marks';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { Subject, Table } from '../kit/Table';
import { Upload } from '../kit/Upload';
import { AdsTxt } from './AdsTxt';
import { FEED_FILES, FeedStatus, isAnyImporting } from './status';

const KINDS = new Intl.ListFormat('en', { type: 'disjunction' }).format(DISTRIBUTORS);

function NewFeed(): ReactNode {
  const leadOn = useOnward();
  const review = ({ feed }: FeedPreview): void => leadOn(consolePath('feeds', feed.id));
  const form = useCheckedForm(calls['admin/add_feed'].request, (values) =>
    ask('admin/add_feed', values).then(review),
  );
  const send = (transfer: Transfer): Promise<void> =>
    upload('admin/upload_feed', { name: transfer.file.name.slice(0, 100) }, transfer).then(review);

  return (
    <>
      <Form form={form} action="Preview">
        <TextField
          label="The feed’s address"
          inputMode="url"
          placeholder="https://"
          hint="An address can be read again on a schedule."
          {...form.field('url')}
        />
      </Form>
      <Upload
        label="Or a JSON file or a CSV"
        accept={FEED_FILES}
        maxBytes={UPLOAD_LIMITS.feedBytes}
        send={send}
      />
      <Muted>
        Your own list needs a title and a url for each game. It may also have id, image,
        description, instructions, category, tags, width, height, orientation, mobile and author.
        Nothing is imported until you have seen the preview.
      </Muted>
    </>
  );
}

export function Feeds(): ReactNode {
  const query = useStaffQuery('admin/list_feeds', {}, isAnyImporting);
  const add = (
    <Opener label="Add a feed" title="Add a feed" tone="primary">
      {() => <NewFeed />}
    </Opener>
  );
  return (
    <ConsolePage
      title="Feeds"
      about={`Games from ${KINDS}, or from a list of your own. They carry their host’s ads, and earn no coins.`}
      actions={add}
    >
      <Loaded query={query}>
        {({ feeds }) => (
          <Table
            label="Feeds"
            rows={feeds}
            keyOf={({ id }) => id}
            empty="No feeds yet"
            columns={{
              Feed: ({ id, name, kind, url }) => (
                <Subject detail={`${kind}, from ${url ? new URL(url).host : 'a file'}`}>
                  <Link to={consolePath('feeds', id)}>{name}</Link>
                </Subject>
              ),
              Games: ({ games }) => formatNumber(games),
              Drafts: ({ drafts }) => formatNumber(drafts),
              'Last import': ({ imported_at }) => imported_at && <Moment at={imported_at} />,
              Status: (feed) => <FeedStatus feed={feed} />,
            }}
          />
        )}
      </Loaded>
      <AdsTxt />
    </ConsolePage>
  );
}
