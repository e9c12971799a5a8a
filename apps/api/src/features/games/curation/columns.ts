/** The catalogue's columns in a spreadsheet: how each is written, and how a cell is read back. */
import { CATEGORIES } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { refusal } from '../../../platform/failure';
import { checkRequest } from '../../../platform/http/input';
import { plainLine } from '../../../platform/text';
import type { Services } from '../../../services';
import { isCategory } from '../catalogue/own-categories';
import type { GameEdit, Patchable } from './patches';

interface Column {
  write(game: Patchable, services: Services): string;
  /** Throws a Failure for a cell that cannot be used. */
  read(cell: string, services: Services): GameEdit;
}

/** With the words that spreadsheets in other languages write for a tick. */
const YES = /^(yes|y|true|1|x|✓|wahr|vrai|verdadero|verdadeiro|vero|waar|ja|oui|s[ií]|sim)$/i;
const NO = /^(no|n|false|0|falsch|faux|falso|onwaar|nein|nee|non|não)$/i;

const FIELDS = calls['admin/edit_game'].request.shape;

function tickIn(cell: string, column: string): boolean {
  if (YES.test(cell) || NO.test(cell)) return YES.test(cell);
  throw refusal(
    `${column} must be yes or no, and is ${cell ? `"${plainLine(cell, 40)}"` : 'empty'}`,
  );
}

function wordsIn(cell: string): string[] {
  return [...new Set(cell.split(/[,;|\n]/).map((word) => word.trim()))].filter(Boolean);
}

function categoryNamed(name: string, { design }: Services): string {
  const isIt = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
  const own = design
    .current()
    .own_listings.find(
      ({ kind, slug, title }) => kind === 'category' && (isIt(slug) || isIt(title)),
    );
  const found = CATEGORIES.find(isIt) ?? own?.slug;
  if (!found) throw refusal(`There is no category "${plainLine(name, 40)}"`);
  return found;
}

export const COLUMNS: Record<string, Column> = {
  name: {
    write: ({ name }) => name,
    read: (cell) => ({ name: checkRequest(FIELDS.name.unwrap(), plainLine(cell, Infinity)) }),
  },
  published: {
    write: ({ hidden }) => (hidden ? 'no' : 'yes'),
    read: (cell) => ({ hidden: !tickIn(cell, 'published') }),
  },
  editors_pick: {
    write: ({ editorsPick }) => (editorsPick ? 'yes' : 'no'),
    read: (cell) => ({ editorsPick: cell !== '' && tickIn(cell, 'editors_pick') }),
  },
  categories: {
    write: ({ categories }, { design }) =>
      categories.filter((name) => isCategory(design.current(), name)).join(', '),
    read: (cell, services) => ({
      categories: [...new Set(wordsIn(cell).map((name) => categoryNamed(name, services)))],
    }),
  },
  tags: {
    write: ({ tags }) => tags.join(', '),
    read: (cell) => ({ tags: checkRequest(FIELDS.tags.unwrap(), wordsIn(cell)) }),
  },
  other_names: {
    write: ({ otherNames }) => otherNames.join(', '),
    read: (cell) => ({ otherNames: checkRequest(FIELDS.other_names.unwrap(), wordsIn(cell)) }),
  },
  description: {
    write: ({ slug, description }, { arcade }) =>
      description ?? arcade.metas.find((meta) => meta.slug === slug)?.description ?? '',
    read: (cell) => ({ description: checkRequest(FIELDS.description, cell) ?? null }),
  },
};
