import { TAG_LIMITS } from '@playloft/contracts';
import { requiredText } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as z from 'zod';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { TextField } from '../../../ui/Field';
import { formatCount } from '../../../ui/format';
import { Action, Opener } from '../kit/actions';
import { change } from '../kit/api';
import { ConsolePage } from '../kit/ConsolePage';
import { Filters, useSearch } from '../kit/Filters';
import { consolePath } from '../kit/paths';
import { usePages } from '../kit/queries';
import { PagedTable, Subject } from '../kit/Table';

const renaming = z.object({ name: requiredText('Name', TAG_LIMITS.length) });

function replaceTag(tag: string, add_tags: string[]): Promise<unknown> {
  const request = { filter: { tag }, remove_tags: [tag], add_tags };
  return change(
    'admin/change_games',
    request,
    ({ changed }) => `${formatCount(changed, 'game')} changed.`,
  );
}

function RenameForm({ title, close }: { title: string; close: () => void }): ReactNode {
  const form = useCheckedForm(renaming, ({ name }) => replaceTag(title, [name]).then(close), {
    name: title,
  });
  return (
    <Form form={form} action="Rename">
      <TextField label="Name" hint="Another tag’s name merges the two." {...form.field('name')} />
    </Form>
  );
}

export function Tags(): ReactNode {
  const pages = usePages('admin/list_tags', { query: useSearch() }, (page) => page.tags);
  return (
    <ConsolePage
      title="Tags"
      about="To make a tag, select games under Games and give it to them. Each has a page of its own."
    >
      <Filters hint="A tag" />
      <PagedTable
        label="Tags"
        pages={pages}
        keyOf={({ title }) => title}
        empty="No tags found"
        columns={{
          Tag: ({ title }) => (
            <Subject>
              <Link to={`${consolePath('games')}?tag=${encodeURIComponent(title)}`}>{title}</Link>
            </Subject>
          ),
          Games: ({ games }) => formatCount(games, 'game'),
        }}
        actions={({ title }) => (
          <>
            <Opener label="Rename" title={`Rename ${title}`}>
              {(close) => <RenameForm title={title} close={close} />}
            </Opener>
            <Action run={() => replaceTag(title, [])}>Remove</Action>
          </>
        )}
      />
    </ConsolePage>
  );
}
