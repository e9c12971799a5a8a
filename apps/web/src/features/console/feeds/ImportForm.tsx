import { type FeedPreview } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { SelectField, TextField } from '../../../ui/Field';
import { formatCount, formatNumber } from '../../../ui/format';
import { Muted } from '../../../ui/layout';
import { Placeholder } from '../../../ui/Placeholder';
import { ask, change } from '../kit/api';
import { useCategories } from '../kit/categories';
import { EditorForm } from '../kit/EditorForm';
import { Checkbox, type Choices, FieldRow, Options } from '../kit/fields';
import { asTheyWere } from '../kit/inputs';
import { useEditor } from '../kit/useEditor';

const SCHEDULES = { '6': 'Every 6 hours', '24': 'Every day', '168': 'Every week' };

const schema = z.object({
  name: calls['admin/edit_feed'].request.shape.name,
  publish: z.boolean(),
  refresh_hours: z.string().transform((hours) => Number(hours) || null),
  // By place, since a feed's own names may hold the dots and brackets that a form reads as paths.
  mapping: z.array(z.string()),
});

type ImportFormProps = Pick<FeedPreview, 'feed' | 'categories'>;

function Fields({ feed, categories, ours }: ImportFormProps & { ours: Choices }): ReactNode {
  const { id, name, publish, refresh_hours } = feed;

  async function start({ mapping, ...settings }: z.output<typeof schema>): Promise<void> {
    const choices = categories.flatMap((source, place) => {
      const key = source.name.toLowerCase();
      const chosen = mapping[place] || null;
      return chosen !== source.category || Object.hasOwn(feed.category_map, key)
        ? [[key, chosen] as const]
        : [];
    });
    const category_map = { ...feed.category_map, ...Object.fromEntries(choices) };
    const edit = { ...settings, category_map };
    await ask('admin/edit_feed', { id, ...edit, was: asTheyWere(feed, edit) });
    await change('admin/import_feed', { id }, 'The import has started. It goes on if you leave.');
    scrollTo(0, 0);
  }

  const stored = {
    name,
    publish,
    refresh_hours: String(refresh_hours ?? ''),
    mapping: categories.map(({ category }) => category ?? ''),
  };
  const form = useEditor({ kind: 'feed', id, schema, stored, save: start });
  const ownSchedule = refresh_hours
    ? { [refresh_hours]: `Every ${formatCount(refresh_hours, 'hour')}` }
    : {};

  return (
    <EditorForm form={form} action="Save and import">
      <FieldRow>
        <TextField label="Name" {...form.field('name')} />
        {feed.url && (
          <SelectField label="Refresh" {...form.field('refresh_hours')}>
            <option value="">Never</option>
            <Options choices={{ ...ownSchedule, ...SCHEDULES }} />
          </SelectField>
        )}
      </FieldRow>
      <Checkbox
        label="Publish new games at once, instead of keeping them as drafts"
        {...form.field('publish')}
      />
      <Muted>Where each of the feed’s categories goes on this site:</Muted>
      <FieldRow>
        {categories.map((source, place) => (
          <SelectField
            key={source.name}
            label={`${source.name} (${formatNumber(source.games)})`}
            {...form.field(`mapping.${place}`)}
          >
            <option value="">No category</option>
            <Options choices={ours} />
          </SelectField>
        ))}
      </FieldRow>
    </EditorForm>
  );
}

export function ImportForm(props: ImportFormProps): ReactNode {
  const ours = useCategories();
  return ours ? <Fields {...props} ours={ours} /> : <Placeholder />;
}
