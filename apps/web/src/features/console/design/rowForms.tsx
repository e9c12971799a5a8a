/** The forms of the rows of home that an operator fills. */
import { type HomeRow, LISTING_TITLES } from '@playloft/contracts';
import { gamesRow, textRow, welcomeRow } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Loaded } from '../../../shared/api/Loaded';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { useSettings } from '../../../shared/page/settings';
import { SelectField, TextArea, TextField } from '../../../ui/Field';
import { type Choices, FieldRow, Options } from '../kit/fields';
import { useStaffQuery } from '../kit/queries';
import { BrandPicture } from './BrandPicture';
import { LinkField } from './LinkField';

interface RowFormProps<Kind extends HomeRow['kind']> {
  item?: HomeRow & { kind: Kind };
  save: (row: HomeRow) => Promise<void>;
}

const LAYOUTS = { line: 'One line that scrolls', grid: 'A grid of twelve' };

export function WelcomeForm({ item, save }: RowFormProps<'welcome'>): ReactNode {
  const form = useCheckedForm(welcomeRow, save, item ?? { kind: 'welcome' });
  const picture = useWatch({ control: form.control, name: 'picture' });
  return (
    <Form form={form} action="Save">
      <TextField label="Heading" {...form.field('title')} />
      <TextField label="Text (optional)" {...form.field('text')} />
      <BrandPicture
        label="Picture (optional)"
        picture={picture}
        onChange={(name) => form.fill('picture', name)}
      />
      <FieldRow>
        <TextField label="Button (optional)" {...form.field('button')} />
        <LinkField label="The button’s link" {...form.field('link')} />
      </FieldRow>
    </Form>
  );
}

function GamesFields({ item, save, tags }: RowFormProps<'games'> & { tags: Choices }): ReactNode {
  const own = Object.fromEntries(
    useSettings().own_listings.map(({ slug, title }) => [slug, title]),
  );
  const form = useCheckedForm(gamesRow, save, item ?? { kind: 'games' });
  const isListed = !item || item.source in { ...own, ...LISTING_TITLES, ...tags };
  return (
    <Form form={form} action="Save">
      <TextField label="Heading" {...form.field('title')} />
      <SelectField label="Games" {...form.field('source')}>
        {!isListed && <option>{item.source}</option>}
        <optgroup label="Your categories and collections">
          <Options choices={own} />
        </optgroup>
        <optgroup label="Built in">
          <Options choices={LISTING_TITLES} />
        </optgroup>
        <optgroup label="Tags">
          <Options choices={tags} />
        </optgroup>
      </SelectField>
      <SelectField label="Layout" {...form.field('layout')}>
        <Options choices={LAYOUTS} />
      </SelectField>
    </Form>
  );
}

export function GamesForm(props: RowFormProps<'games'>): ReactNode {
  const query = useStaffQuery('admin/list_tags', { limit: 100 });
  return (
    <Loaded query={query}>
      {({ tags }) => (
        <GamesFields
          {...props}
          tags={Object.fromEntries(tags.map(({ slug, title }) => [`tag/${slug}`, title]))}
        />
      )}
    </Loaded>
  );
}

export function TextForm({ item, save }: RowFormProps<'text'>): ReactNode {
  const form = useCheckedForm(textRow, save, item ?? { kind: 'text' });
  return (
    <Form form={form} action="Save">
      <TextField label="Heading" {...form.field('title')} />
      <TextArea label="Text" rows={8} hint="In Markdown." {...form.field('markdown')} />
    </Form>
  );
}
