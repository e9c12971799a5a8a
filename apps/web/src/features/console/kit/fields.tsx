import type { ComponentProps, ReactNode } from 'react';
import type { FieldBinding } from '../../../shared/forms/Form';
import { type Labelled, TextField } from '../../../ui/Field';
import styles from './controls.module.css';
import { ZONE_HINT } from './inputs';

/** Labels by their values. */
export type Choices = Record<string, string>;

export function ownLabels<Value extends string>(values: readonly Value[]): Record<Value, string> {
  const labels: Choices = Object.fromEntries(values.map((value) => [value, value]));
  return labels as Record<Value, string>;
}

export function Options({ choices }: { choices: Choices }): ReactNode {
  return Object.entries(choices).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

/** `error` is dropped: a box is either ticked or not, and both are valid. */
export function Checkbox({
  label,
  error: _error,
  ...input
}: Omit<Labelled, 'hint'> & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" {...input} />
      {label}
    </label>
  );
}

interface CheckboxesProps extends FieldBinding {
  label: string;
  choices: Choices;
}

export function Checkboxes({ label, choices, ...binding }: CheckboxesProps): ReactNode {
  return (
    <fieldset className={styles.checkboxes}>
      <legend>{label}</legend>
      {Object.entries(choices).map(([value, title]) => (
        <Checkbox key={value} label={title} value={value} {...binding} />
      ))}
    </fieldset>
  );
}

export function TimeField({ hint, ...input }: ComponentProps<typeof TextField>): ReactNode {
  return (
    <TextField type="datetime-local" hint={hint ? `${hint} ${ZONE_HINT}` : ZONE_HINT} {...input} />
  );
}

/** Short fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fieldRow}>{children}</div>;
}
