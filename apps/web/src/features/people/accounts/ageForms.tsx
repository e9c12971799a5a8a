/** Asking a newcomer's age. Both forms are neutral: they give no sign of which answer leads where. */
import { age as ageRule } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { TextField } from '../../../ui/Field';
import { yearsSince } from './years';

interface Props {
  onAge: (years: number) => void;
}

const NOT_KEPT = 'We do not keep the answer.';

function formOf(
  toYears: (typed: string) => number,
  fault: string,
): z.ZodType<{ age: number }, { age: string }> {
  const isAge = (years: number): boolean => ageRule.safeParse(years).success;
  return z.object({ age: z.string().transform(toYears).refine(isAge, fault) });
}

const ageForm = formOf(Number, 'Please enter your age in years');
const birthdayForm = formOf(
  (day) => yearsSince(day, new Date()),
  'Please enter your date of birth',
);

export function AgeForm({ onAge }: Props): ReactNode {
  const form = useCheckedForm(ageForm, async ({ age }) => onAge(age));
  return (
    <Form form={form} action="Continue" takesFocus>
      <TextField
        label="How old are you?"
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
    <Form form={form} action="Continue" takesFocus>
      <TextField
        label="When were you born?"
        hint={NOT_KEPT}
        type="date"
        autoComplete="bday"
        {...form.field('age')}
      />
    </Form>
  );
}
