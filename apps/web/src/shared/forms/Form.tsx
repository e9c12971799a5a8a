/** Forms checked by the schemas that the API uses. A failure of any kind keeps what was typed. */
import { zodResolver } from '@hookform/resolvers/zod';
import { type ReactNode, useRef } from 'react';
import {
  type Control,
  type DefaultValues,
  type FieldValues,
  type Path,
  useForm,
  type UseFormRegisterReturn,
} from 'react-hook-form';
import type { ZodType } from 'zod';
import { Button } from '../../ui/Button';
import { Stack } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { reasonFor } from '../api/client';

interface Submission {
  submit: () => Promise<void>;
  isSending: boolean;
  isSent: boolean;
  /** Why the server turned the form down, or could not be reached. */
  failure: string | undefined;
}

/** The props of one field's control. */
export type FieldBinding = UseFormRegisterReturn & { error?: string };

export interface CheckedForm<Input extends FieldValues, Output = unknown> extends Submission {
  /** For a part of the form that follows what is typed, or adds fields. */
  control: Control<Input, unknown, Output>;
  field: (name: Path<Input>) => FieldBinding;
  fill: (name: Path<Input>, value: Input[Path<Input>]) => void;
}

export function useCheckedForm<Input extends FieldValues, Output>(
  schema: ZodType<Output, Input>,
  send: (values: Output) => Promise<unknown>,
  defaultValues?: DefaultValues<Input>,
): CheckedForm<Input, Output> {
  const form = useForm<Input, unknown, Output>({ resolver: zodResolver(schema), defaultValues });
  const { formState } = form;

  return {
    control: form.control,
    field: (name) => ({
      ...form.register(name),
      error: form.getFieldState(name, formState).error?.message,
    }),
    fill: (name, value) => form.setValue(name, value, { shouldValidate: true, shouldDirty: true }),
    submit: form.handleSubmit(async (values) => {
      try {
        await send(values);
      } catch (error) {
        form.setError('root', { message: reasonFor(error) });
      }
    }),
    isSending: formState.isSubmitting,
    isSent: formState.isSubmitSuccessful,
    failure: formState.errors.root?.message,
  };
}

export interface FormProps {
  form: Submission;
  /** The label of the submit button. */
  action: string;
  tone?: 'primary' | 'danger';
  /** Takes the form's place once it has been accepted. */
  done?: string;
  /** For a step that replaces another, whose button had the focus. */
  takesFocus?: boolean;
  children: ReactNode;
}

function focusFirstField(form: HTMLFormElement | null): void {
  form?.querySelector('input')?.focus();
}

export function Form({ form, action, tone, done, takesFocus, children }: FormProps): ReactNode {
  // Not `isSending`, which a second tap can beat.
  const isUnderWay = useRef(false);
  if (form.isSent && done) return <Notice tone="good">{done}</Notice>;
  return (
    <form
      ref={takesFocus ? focusFirstField : undefined}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (isUnderWay.current) return;
        isUnderWay.current = true;
        void form.submit().finally(() => (isUnderWay.current = false));
      }}
    >
      <Stack>
        {children}
        {form.failure && <Notice tone="bad">{form.failure}</Notice>}
        <Button type="submit" tone={tone} busy={form.isSending}>
          {action}
        </Button>
      </Stack>
    </form>
  );
}
