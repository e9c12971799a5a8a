import { coverPath, type ManagedGame } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { TextArea, TextField } from '../../../ui/Field';
import { Placeholder } from '../../../ui/Placeholder';
import { change } from '../kit/api';
import { useCategories } from '../kit/categories';
import { EditorForm } from '../kit/EditorForm';
import { Checkbox, Checkboxes, type Choices, FieldRow, TimeField } from '../kit/fields';
import {
  asTheyWere,
  changedFields,
  commaList,
  localTime,
  toLocalTime,
  toTheMinute,
} from '../kit/inputs';
import { PictureUpload } from '../kit/PictureUpload';
import { useEditor } from '../kit/useEditor';
import { TraitFields, traitInputs, traitsAsInputs } from './TraitFields';

const { request } = calls['admin/edit_game'];
const schema = request.omit({ id: true, hidden: true }).extend({
  published_at: localTime('Opens'),
  tags: commaList(request.shape.tags),
  other_names: commaList(request.shape.other_names),
  ...traitInputs,
});

function Fields({ game, categories }: { game: ManagedGame; categories: Choices }): ReactNode {
  const isBuiltIn = game.source === 'built_in';
  const form = useEditor({
    kind: 'game',
    id: game.id,
    schema,
    save(values) {
      // What is sent is the operator's from then on, and no feed refreshes it.
      const edits = changedFields(
        { ...values, categories: values.categories?.toSorted() },
        {
          ...game,
          categories: game.categories.toSorted(),
          published_at: toTheMinute(game.published_at),
        },
      );
      return change(
        'admin/edit_game',
        { id: game.id, ...edits, was: asTheyWere(game, edits) },
        'Saved.',
      );
    },
    stored: {
      ...game,
      categories: Object.keys(categories).filter((category) => game.categories.includes(category)),
      tags: game.tags.join(', '),
      other_names: game.other_names.join(', '),
      embed_url: game.embed_url ?? undefined,
      published_at: toLocalTime(game.published_at),
      ...traitsAsInputs(game),
    },
  });
  const image = useWatch({ control: form.control, name: 'image' });

  return (
    <EditorForm form={form} action="Save">
      <FieldRow>
        <TextField label="Name" {...form.field('name')} />
        <TextField
          label="Slug"
          readOnly={isBuiltIn}
          hint={isBuiltIn ? 'A built-in game’s is fixed.' : 'Links to the old one keep working.'}
          {...form.field('slug')}
        />
      </FieldRow>
      {game.embed_url && (
        <TextField label="Embed address" inputMode="url" {...form.field('embed_url')} />
      )}
      <TextArea label="Description" rows={3} {...form.field('description')} />
      {!isBuiltIn && <TextArea label="How to play" rows={3} {...form.field('instructions')} />}
      {!isBuiltIn && <TraitFields field={form.field} />}
      <Checkboxes label="Categories" choices={categories} {...form.field('categories')} />
      <TextArea
        label="Tags"
        rows={2}
        hint="With commas between, such as: car, driving, 2 player, keyboard, quick."
        {...form.field('tags')}
      />
      <TextArea
        label="Other names"
        rows={2}
        hint="What else people call it. Searches read these, and no page shows them."
        {...form.field('other_names')}
      />
      <PictureUpload
        label="A new cover"
        shown={image && coverPath(image, 'wide')}
        onUpload={(picture) => form.fill('image', picture.image)}
      />
      <TimeField
        label="Opens"
        hint="Until then it shows as coming soon."
        {...form.field('published_at')}
      />
      <Checkbox label="Editors’ pick" {...form.field('editors_pick')} />{' '}
      {isBuiltIn && <Checkbox label="Other sites may embed it" {...form.field('embeddable')} />}
    </EditorForm>
  );
}

export function GameForm({ game }: { game: ManagedGame }): ReactNode {
  const categories = useCategories();
  return categories ? <Fields game={game} categories={categories} /> : <Placeholder />;
}
