/** Reading and saving the site's design, for the screens that each edit a part of it. */
import type { Design, ResponseOf } from '@playloft/contracts';
import type { DefaultValues, Path } from 'react-hook-form';
import type * as z from 'zod';
import type { CheckedForm, FieldBinding } from '../../../shared/forms/Form';
import { change } from '../kit/api';
import { asTheyWere, changedFields } from '../kit/inputs';
import { type EditorState, useEditor } from '../kit/useEditor';
import type { List } from './ListEditor';

export type DesignAnswer = ResponseOf<'admin/get_design'>;

export interface DesignFormProps {
  answer: DesignAnswer;
  /** In the guide, where saving leads on to the next step. */
  onSaved?: () => void;
}

export function saveLabel({ onSaved }: DesignFormProps): string {
  return onSaved ? 'Save and go on' : 'Save';
}

export async function saveDesign(
  design: Design,
  fields: Partial<Design>,
  done = 'Saved.',
): Promise<void> {
  await change('admin/edit_design', { ...fields, was: asTheyWere(design, fields) }, done);
}

type ListField = 'home_rows' | 'main_menu' | 'own_listings' | 'redirects' | 'head_tags';

export function listIn<Field extends ListField>(
  design: Design,
  field: Field,
): List<Design[Field][number]> {
  return {
    items: design[field],
    save: (items, done) => saveDesign(design, { [field]: items }, done),
  };
}

type TextBinding = FieldBinding | { value: string; readOnly: true; hint: string };

export interface DesignEditor<Part extends Partial<Design>>
  extends CheckedForm<Part, Part>, EditorState {
  /** As `field`, but one that the environment sets shows that value, and cannot be changed. */
  text: (name: Path<Part>) => TextBinding;
}

export function fixedHint(setting: string): string {
  return `Set by ${setting} in the environment, which wins.`;
}

export function useDesignEditor<Part extends Partial<Design>>(
  kind: string,
  schema: z.ZodType<Part, Part> & { shape: object },
  { answer: { design, fixed }, onSaved }: DesignFormProps,
): DesignEditor<Part> {
  const form = useEditor<Part, Part>({
    kind: 'design',
    id: kind,
    schema,
    stored: asTheyWere(design, schema.shape) as DefaultValues<Part>,
    save: (values) =>
      saveDesign(design, changedFields<Partial<Design>>(values, design)).then(onSaved),
  });
  return {
    ...form,
    text(name) {
      const given = fixed[name];
      return given
        ? { value: given.value, readOnly: true, hint: fixedHint(given.setting) }
        : form.field(name);
    },
  };
}
