import { slugOf } from '@playloft/contracts';
import { useState } from 'react';
import type { CheckedForm } from '../../../shared/forms/Form';

type OnInput = (event: { currentTarget: HTMLInputElement }) => void;

/** A new thing's slug follows its title, until she types one of her own. */
export function useSlugGuess(
  form: Pick<CheckedForm<{ slug: string }>, 'fill'>,
  isNew: boolean,
): { onTitle: OnInput; onSlug: OnInput } {
  const [isHerOwn, setHerOwn] = useState(!isNew);
  return {
    onTitle({ currentTarget }) {
      const guess = slugOf(currentTarget.value);
      if (guess && !isHerOwn) form.fill('slug', guess);
    },
    onSlug: ({ currentTarget }) => setHerOwn(currentTarget.value !== ''),
  };
}
