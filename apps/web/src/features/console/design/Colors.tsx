import {
  COLOR_FIELDS,
  type ColorField,
  DEFAULT_DESIGN,
  type ResponseOf,
} from '@playloft/contracts';
import { appearance } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import type { CheckedForm } from '../../../shared/forms/Form';
import { TextField } from '../../../ui/Field';
import styles from './design.module.css';

type Colors = Record<ColorField, string>;

const LABELS: Colors = {
  header_color: 'Header',
  button_color: 'Buttons',
  link_color: 'Links',
  page_color: 'Page',
};

/** In the order of COLOR_FIELDS. */
const STARTS: Record<string, string[]> = {
  Loft: COLOR_FIELDS.map((field) => DEFAULT_DESIGN[field]),
  Forest: ['#14532d', '#f59e0b', '#166534', '#f3f7ec'],
  Ocean: ['#075985', '#f97316', '#0369a1', '#eef7fc'],
  Candy: ['#be185d', '#5eead4', '#9d174d', '#fff1f6'],
  Paper: ['#ffffff', '#1d4ed8', '#1d4ed8', '#f4f5f7'],
  Neon: ['#0b0b12', '#a3ff12', '#c026d3', '#111118'],
};

interface ColorsProps {
  form: Pick<CheckedForm<Colors>, 'field' | 'fill'>;
  typed: Partial<Colors>;
  adjusted: ResponseOf<'admin/preview_appearance'>['adjusted'];
}

export function ColorFields({ form, typed, adjusted }: ColorsProps): ReactNode {
  function startFrom(colors: string[]): void {
    for (const [place, field] of COLOR_FIELDS.entries()) form.fill(field, colors[place] ?? '');
  }
  return (
    <fieldset className={styles.colors}>
      <legend>Colours</legend>
      <div className={styles.starts}>
        {Object.entries(STARTS).map(([name, colors]) => (
          <button key={name} type="button" onClick={() => startFrom(colors)}>
            <span>
              {colors.map((color, place) => (
                <i key={place} style={{ background: color }} />
              ))}
            </span>
            {name}
          </button>
        ))}
      </div>
      {COLOR_FIELDS.map((field) => {
        const shown = adjusted.find((color) => color.field === field)?.shown;
        return (
          <div key={field} className={styles.color}>
            <input
              type="color"
              aria-label={`Pick a colour: ${LABELS[field]}`}
              value={appearance.shape[field].safeParse(typed[field]).data ?? '#000000'}
              onChange={({ target }) => form.fill(field, target.value)}
            />
            <TextField
              label={LABELS[field]}
              spellCheck={false}
              hint={shown && `Shown as ${shown}, so that text can be read.`}
              {...form.field(field)}
            />
          </div>
        );
      })}
    </fieldset>
  );
}
