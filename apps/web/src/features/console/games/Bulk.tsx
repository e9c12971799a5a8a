import type { RequestOf } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { downloadText } from '../../../shared/device/download';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { SelectField, TextField } from '../../../ui/Field';
import { formatCount } from '../../../ui/format';
import { Action, Opener } from '../kit/actions';
import { ask, change } from '../kit/api';
import { Checkbox, type Choices, FieldRow, Options } from '../kit/fields';
import { commaList } from '../kit/inputs';
import styles from './Bulk.module.css';
import type { Selection } from './selection';

type Change = Omit<RequestOf<'admin/change_games'>, 'filter'>;

const { shape } = calls['admin/change_games'].request;
const noneOrOne = z.string().transform((name) => (name ? [name] : []));
const labels = z.object({
  add_tags: commaList(shape.add_tags),
  remove_tags: commaList(shape.remove_tags),
  add_categories: noneOrOne,
  remove_categories: noneOrOne,
});

function LabelForm({
  categories,
  apply,
}: {
  categories: Choices;
  apply: (change: Change) => Promise<void>;
}): ReactNode {
  const form = useCheckedForm(labels, apply);
  const options = (
    <>
      <option value="">None</option>
      <Options choices={categories} />
    </>
  );
  return (
    <Form form={form} action="Apply">
      <FieldRow>
        <TextField label="Add tags" hint="With commas between." {...form.field('add_tags')} />
        <TextField label="Remove tags" {...form.field('remove_tags')} />
      </FieldRow>
      <FieldRow>
        <SelectField label="Add to a category" {...form.field('add_categories')}>
          {options}
        </SelectField>
        <SelectField label="Remove from a category" {...form.field('remove_categories')}>
          {options}
        </SelectField>
      </FieldRow>
    </Form>
  );
}

export function Tick({
  selection,
  id,
  name,
}: {
  selection: Selection;
  id: number;
  name: string;
}): ReactNode {
  return (
    <label className={styles.tick}>
      <input
        type="checkbox"
        aria-label={`Select ${name}`}
        checked={selection.has(id)}
        onChange={() => selection.toggle(id)}
      />
    </label>
  );
}

export function Bulk({
  selection,
  categories,
}: {
  selection: Selection;
  categories: Choices;
}): ReactNode {
  const { filter, count, matching, isAll, setAll } = selection;
  const games = formatCount(count, 'game');

  async function apply(asked: Change, done = 'changed'): Promise<void> {
    await change(
      'admin/change_games',
      { filter, ...asked },
      ({ changed }) => `${formatCount(changed, 'game')} ${done}.`,
    );
  }

  async function exportSheet(): Promise<void> {
    const { file_name, csv } = await ask('admin/export_games', { filter });
    downloadText(file_name, 'text/csv', csv);
  }

  return (
    <section className={styles.bulk} aria-label="Selected games" data-selected={count > 0}>
      <Checkbox
        label={`Select all ${formatCount(matching, 'game')}`}
        checked={isAll}
        onChange={({ target }) => setAll(target.checked)}
      />
      <output>{count > 0 && `${games} selected`}</output>
      {count > 0 && (
        <>
          <Action run={() => apply({ hidden: false }, 'published')}>Publish</Action>
          <Action run={() => apply({ hidden: true }, 'hidden')}>Hide</Action>
          <Opener label="Tag or categorise" title={`Tag or categorise ${games}`} isWide>
            {(close) => (
              <LabelForm categories={categories} apply={(asked) => apply(asked).then(close)} />
            )}
          </Opener>
        </>
      )}
      <Action run={exportSheet}>Export CSV</Action>
    </section>
  );
}
