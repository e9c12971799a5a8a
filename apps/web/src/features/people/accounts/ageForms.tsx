/** Asking a newcomer's age. Both forms are neutral: they give no sign of which answer leads where. */
import { withPlainDigits } from '@playloft/contracts';
import { age as ageRule } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { t } from '../../../messages';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { TextField } from '../../../ui/Field';
import { yearsSince } from './years';

interface Props {
  onAge: (years: number) => void;
}

const NOT_KEPT = t('We do not keep the answer.');

function formOf(
  toYears: (typed: string) => number,
  fault: string,
): z.ZodType<{ age: number }, { age: string }> {
  const isAge = (years: number): boolean => ageRule.safeParse(years).success;
  return z.object({ age: z.string().transform(toYears).refine(isAge, fault) });
}

const ageForm = formOf(
  (typed) => Number(withPlainDigits(typed)),
  t('Please enter your age in years'),
);
const birthdayForm = formOf(
  (day) => yearsSince(day, new Date()),
  t('Please enter your date of birth'),
);

export function AgeForm({ onAge }: Props): ReactNode {
  const form = useCheckedForm(ageForm, async ({ age }) => onAge(age));
  return (
    <Form form={form} action={t('Continue')} takesFocus>
      <TextField
        label={t('How old are you?')}
        hint={NOT_KEPT}
        inputMode="numeric"
        autoComplete="off"
        {...form.field('age')}
      />
    </Form>
  );
}

/** For a correction. It asks for a fact, where the same question again would ask for a bigger number. */
export function BirthdayForm({ onAge }: Props): ReactNode {
  const form = useCheckedForm(birthdayForm, async ({ age }) => onAge(age));
  return (
    <Form form={form} action={t('Continue')} takesFocus>
      <TextField
        label={t('When were you born?')}
        hint={NOT_KEPT}
        type="date"
        autoComplete="bday"
        {...form.field('age')}
      />
    </Form>
  );
}
