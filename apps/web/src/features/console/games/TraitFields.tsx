/** The part of a game's form that only an added game has. */
import { GAME_SIDE_PX, type ManagedGame, ORIENTATIONS } from '@playloft/contracts';
import type { ReactNode } from 'react';
import * as z from 'zod';
import type { FieldBinding } from '../../../shared/forms/Form';
import { SelectField, TextField } from '../../../ui/Field';
import { FieldRow, Options } from '../kit/fields';
import { wholeNumber } from '../kit/inputs';

const blankAsNull = z.string().transform((text) => text.trim() || null);

function side(label: string): z.ZodType<number | null, string> {
  return blankAsNull.pipe(wholeNumber(label, GAME_SIDE_PX.least, GAME_SIDE_PX.most).nullable());
}

export const traitInputs = {
  width: side('Width'),
  height: side('Height'),
  orientation: blankAsNull.pipe(z.enum(ORIENTATIONS).nullable()),
  works_on_phones: blankAsNull.pipe(z.stringbool().nullable()),
};

type Name = keyof typeof traitInputs | 'author';

export function traitsAsInputs(game: ManagedGame): Record<Name, string> {
  return {
    width: String(game.width ?? ''),
    height: String(game.height ?? ''),
    orientation: game.orientation ?? '',
    works_on_phones: String(game.works_on_phones ?? ''),
    author: game.author ?? '',
  };
}

export function TraitFields({ field }: { field: (name: Name) => FieldBinding }): ReactNode {
  return (
    <>
      <FieldRow>
        <TextField label="Author" {...field('author')} />
        <SelectField label="Works on phones" {...field('works_on_phones')}>
          <Options choices={{ '': 'Not known', true: 'Yes', false: 'No' }} />
        </SelectField>
      </FieldRow>
      <FieldRow>
        <TextField
          label="Width"
          inputMode="numeric"
          hint="A size that you enter is fixed, and scaled to fit."
          {...field('width')}
        />
        <TextField label="Height" inputMode="numeric" hint="In pixels." {...field('height')} />
        <SelectField label="Orientation" {...field('orientation')}>
          <Options choices={{ '': 'Either', landscape: 'Landscape', portrait: 'Portrait' }} />
        </SelectField>
      </FieldRow>
    </>
  );
}
