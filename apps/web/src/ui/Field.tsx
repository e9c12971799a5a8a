import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { t } from '../messages';
import { IconButton } from './Button';
import styles from './Field.module.css';

export interface Labelled {
  label: string;
  hint?: string;
  error?: string;
}

interface ControlProps {
  id: string;
  className?: string;
  'aria-invalid': boolean;
  'aria-describedby'?: string;
}

interface FieldProps extends Labelled {
  children: (control: ControlProps) => ReactNode;
}

/** Ties a label, a hint and an error to any control. */
function Field({ label, hint, error, children }: FieldProps): ReactNode {
  const id = useId();
  const noteId = (error ?? hint) ? `${id}-note` : undefined;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children({
        id,
        className: styles.control,
        'aria-invalid': error !== undefined,
        'aria-describedby': noteId,
      })}
      {noteId && (
        <p id={noteId} className={error ? styles.error : styles.hint} aria-live="polite">
          {error ?? hint}
        </p>
      )}
    </div>
  );
}

type Props<Tag extends 'input' | 'textarea' | 'select'> = Labelled & ComponentProps<Tag>;

export function TextField({ label, hint, error, ...input }: Props<'input'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <input {...control} {...input} />}
    </Field>
  );
}

interface PasswordProps extends Props<'input'> {
  /** Of a new password. Not `maxlength`, which would cut a pasted one short without a word. */
  length?: { least: number; most: number };
}

export function PasswordField({ label, hint, error, length, ...input }: PasswordProps): ReactNode {
  const [isShown, setShown] = useState(false);
  const forManagers = length && {
    passwordrules: `minlength: ${length.least}; maxlength: ${length.most};`,
  };
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <div className={styles.password}>
          <input
            {...control}
            {...forManagers}
            {...input}
            type={isShown ? 'text' : 'password'}
            autoCapitalize="off"
          />
          <IconButton
            label={isShown ? t('Hide {label}', { label }) : t('Show {label}', { label })}
            onClick={() => setShown(!isShown)}
          >
            {isShown ? <EyeOff /> : <Eye />}
          </IconButton>
        </div>
      )}
    </Field>
  );
}

export function TextArea({ label, hint, error, ...textarea }: Props<'textarea'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <textarea rows={5} {...control} {...textarea} />}
    </Field>
  );
}

export function SelectField({ label, hint, error, ...select }: Props<'select'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <select {...control} {...select} />}
    </Field>
  );
}
