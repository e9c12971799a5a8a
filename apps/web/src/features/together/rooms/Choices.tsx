import type { Option } from '@playloft/engine/rules';
import { type ReactNode, useId } from 'react';
import { t } from '../../../messages';
import { SelectField } from '../../../ui/Field';
import styles from './Choices.module.css';

interface ChoicesProps<Value> {
  label: string;
  choices: readonly { value: Value; label: string }[];
  value: Value | undefined;
  onChoose: (value: Value) => void;
}

/** A few choices, all in sight, of which one is pressed in. */
export function Choices<Value extends string | number>({
  label,
  choices,
  value,
  onChoose,
}: ChoicesProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.choices}>
      <legend>{label}</legend>
      {choices.map((choice) => (
        <label key={choice.value}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChoose(choice.value)}
          />
          {choice.label}
        </label>
      ))}
    </fieldset>
  );
}

interface GameChoicesProps {
  levels: readonly string[] | undefined;
  offered: [name: string, option: Option][];
  level: number;
  options: Record<string, string>;
  onChange: (changes: { level?: number; options?: Record<string, string> }) => void;
}

/** A game's own levels and options. Those for several people at one device are left out. */
export function GameChoices({
  levels,
  offered,
  level,
  options,
  onChange,
}: GameChoicesProps): ReactNode {
  return (
    <>
      {levels && (
        <SelectField
          label={t('Level')}
          value={level}
          onChange={({ target }) => onChange({ level: Number(target.value) })}
        >
          {levels.map((name, index) => (
            <option key={index} value={index + 1}>
              {index + 1}. {name}
            </option>
          ))}
        </SelectField>
      )}
      {offered.map(([name, { label, choices }]) => {
        const apart = choices.filter(({ local }) => !local);
        const choose = (value: string): void =>
          onChange({ options: { ...options, [name]: value } });
        return (
          apart.length > 1 && (
            <Choices
              key={name}
              label={label}
              choices={apart}
              value={options[name]}
              onChoose={choose}
            />
          )
        );
      })}
    </>
  );
}
