import { type ReactNode, useId } from 'react';
import styles from './Tabs.module.css';

interface TabsProps<Value extends string> {
  label: string;
  /** Each choice's label, in order. */
  choices: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons underneath, so the arrow keys and screen readers need no help. */
export function Tabs<Value extends string>(props: TabsProps<Value>): ReactNode {
  const { label, choices, value, onChange } = props;
  const group = useId();
  return (
    <fieldset className={styles.tabs} aria-label={label}>
      {(Object.keys(choices) as Value[]).map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={group}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {choices[choice]}
        </label>
      ))}
    </fieldset>
  );
}
