/** A list's search box and choices. They live in the address, so Back and links keep them. */
import { type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { SelectField, TextField } from '../../../ui/Field';
import styles from './controls.module.css';
import { type Choices, Options } from './fields';
import { useSettled } from './useSettled';

const MAX_QUERY_LENGTH = 100;

export function useParameter(name: string): [string, (value: string) => void] {
  const [parameters, setParameters] = useSearchParams();
  function set(value: string): void {
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParameters(next, { replace: true });
  }
  return [parameters.get(name) ?? '', set];
}

/** The search box's text, once the typing has paused. */
export function useSearch(): string {
  const [typed] = useParameter('query');
  return useSettled(typed);
}

/** The chosen value, or undefined for all. Anything else in the address is ignored. */
export function useFilter<Value extends string>(
  name: string,
  choices: Record<Value, string>,
): Value | undefined {
  const [value] = useParameter(name);
  return Object.hasOwn(choices, value) ? (value as Value) : undefined;
}

export function Filter(props: { name: string; label: string; choices: Choices }): ReactNode {
  const [value, set] = useParameter(props.name);
  return (
    <SelectField label={props.label} value={value} onChange={({ target }) => set(target.value)}>
      <option value="">All</option>
      <Options choices={props.choices} />
    </SelectField>
  );
}

export function Filters({ hint, children }: { hint: string; children?: ReactNode }): ReactNode {
  const [query, setQuery] = useParameter('query');
  return (
    <search className={styles.filters}>
      <TextField
        label="Search"
        type="search"
        placeholder={hint}
        maxLength={MAX_QUERY_LENGTH}
        defaultValue={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      {children}
    </search>
  );
}
