/** A change to the design in a few words, by which an operator can find it in the history. */
import type { Design } from '@playloft/contracts';
import type { Patch } from '../../people/staff/changes';

const MOST_NAMED = 4;

/** Those whose own names would not read well. */
const LABELS: Partial<Record<string, string>> = {
  shows_name: 'name beside the logo',
  has_ornaments: 'ornaments',
  scheme: 'light or dark',
  home_rows: 'home',
  lists_categories: 'categories in the main menu',
  own_listings: 'categories and collections',
  ad_client: 'publisher id',
  has_consent_platform: 'consent platform',
} satisfies Partial<Record<keyof Design, string>>;

export function labelsOf(fields: string[]): string {
  const labels = fields.map(
    (field) =>
      LABELS[field] ??
      field
        .replace(/^allows_/, 'rule on ')
        .replace(/color$/, 'colour')
        .replaceAll('_', ' '),
  );
  if (labels.length <= MOST_NAMED) return labels.join(', ');
  return `${labels.slice(0, MOST_NAMED - 1).join(', ')} and ${labels.length - MOST_NAMED + 1} more`;
}

function nameOf(item: unknown): string {
  if (typeof item === 'string') return `"${item}"`;
  const { from, path, title, source, kind } = Object(item);
  return `"${from ?? path ?? title ?? source?.slice(0, 40) ?? String(kind).replaceAll('_', ' ')}"`;
}

/** Postgres does not keep the order of an item's fields. */
function textOf(item: unknown): string {
  return JSON.stringify(item, Object.keys(Object(item)).sort());
}

function stepIn(before: unknown[], after: unknown[]): string {
  const onlyIn = (list: unknown[], other: unknown[]): unknown[] => {
    const known = new Set(other.map(textOf));
    return list.filter((item) => !known.has(textOf(item)));
  };
  const [added, removed] = [onlyIn(after, before), onlyIn(before, after)];
  if (added.length > 1 || removed.length > 1) return 'edit';
  if (added.length === 0)
    return removed.length === 0 ? 'reorder' : `remove ${nameOf(removed[0])} from`;
  return removed.length === 0 ? `add ${nameOf(added[0])} to` : `edit ${nameOf(added[0])} in`;
}

export function wordsFor(patch: Patch<'design'> | undefined): { action: string; subject: string } {
  const fields = Object.keys(patch?.after ?? {});
  const [before, after] = [patch?.before, patch?.after].map((side) => Object.values(side ?? {})[0]);
  const isOneList = fields.length === 1 && Array.isArray(before) && Array.isArray(after);
  return { action: isOneList ? stepIn(before, after) : 'edit', subject: labelsOf(fields) };
}
