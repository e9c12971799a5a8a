/** The catalogue out to a spreadsheet, and its edits back in. A row names its game by the slug. */
import { readFile } from 'node:fs/promises';
import type { ResponseOf } from '@playloft/contracts';
import { stringify } from 'csv-stringify/sync';
import { isoDay } from '../../../platform/clock';
import { Failure, refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { decodeUtf8, readSheet, type SheetRow } from '../../../platform/sheet';
import { plainLine, plainText } from '../../../platform/text';
import type { Services } from '../../../services';
import { fieldsThatDiffer } from '../../people/staff/edits';
import { inTurns } from '../catalogue/edition';
import { OPERATORS_ORDER } from '../catalogue/games';
import { COLUMNS } from './columns';
import { gamesMatching } from './filter';
import { changeGames, type GameEdit, type Patchable, readPatchable } from './patches';

const MOST_ROWS = 200_000;
const MOST_LISTED = 200;
const ADVICE = 'Save the sheet as CSV UTF-8.';
/** These help to sort and choose in a spreadsheet, and are not read back. */
const FOR_READING = ['source', 'plays'] as const;
const HEADINGS = ['slug', ...Object.keys(COLUMNS), ...FOR_READING];

type Report = Omit<ResponseOf<'admin/import_games'>, 'change_id'>;

export const exportGames: Handler<'admin/export_games'> = async ({ filter }, context) => {
  const where = await gamesMatching(context.db, filter);
  const games = await context.db.game.findMany({ where, orderBy: OPERATORS_ORDER });
  const rows: unknown[][] = [];
  await inTurns(games, (game) =>
    rows.push([
      game.slug,
      ...Object.values(COLUMNS).map((column) => column.write(game, context)),
      ...FOR_READING.map((field) => game[field]),
    ]),
  );
  // Without the byte-order mark, Excel misreads all but plain English.
  const csv = stringify([HEADINGS, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\n;]/,
    escape_formulas: true,
  });
  return { file_name: `games-${isoDay(context.clock.now())}.csv`, csv };
};

/** Whatever its case, spaces and signs. Undefined for a column that is not ours. */
function headingOf(text: string): string | undefined {
  const lettersOf = (name: string): string => name.toLowerCase().replaceAll(/[^a-z]/g, '');
  return HEADINGS.find((heading) => lettersOf(heading) === lettersOf(text));
}

function isHeader(cells: string[]): boolean {
  const headings = cells.map(headingOf);
  return headings.includes('slug') && headings.some((heading) => heading && heading in COLUMNS);
}

/** Without the apostrophe that kept a spreadsheet from running it. */
function textIn(cell: string): string {
  return plainText(cell, Infinity).replace(/^'(?=[=+@＝＋－＠-])/, '');
}

/** A cell that is as it was exported is not read, so it makes no field the operator's own. */
function editIn(
  services: Services,
  cells: Map<string | undefined, string>,
  game: Patchable,
): { edit: GameEdit; columns: string[] } {
  const edits = Object.entries(COLUMNS).flatMap(([heading, column]) => {
    const cell = cells.get(heading);
    if (cell === undefined || cell === textIn(column.write(game, services))) return [];
    const edit = column.read(cell, services);
    return fieldsThatDiffer(edit, game).length > 0 ? { heading, edit } : [];
  });
  return {
    edit: Object.assign({}, ...edits.map(({ edit }) => edit)),
    columns: edits.map(({ heading }) => heading),
  };
}

async function plan(
  services: Services,
  rows: SheetRow[],
  games: Patchable[],
): Promise<{ edits: Map<number, GameEdit>; report: Report }> {
  const bySlug = new Map(games.map((game) => [game.slug, game]));
  const given = [...new Set(rows.flatMap(({ cells }) => Object.keys(cells)))];
  const headings = new Map(given.map((text) => [text, headingOf(text)]));
  const rowOfSlug = new Map<string, number>();
  const edits = new Map<number, GameEdit>();
  const problems: Report['problems'] = [];
  const changes: Report['changes'] = [];

  function readRow({ row, cells: written, fault }: SheetRow): void {
    if (fault) throw refusal(fault);
    const cells = new Map(
      Object.entries(written).map(([text, cell]) => [headings.get(text), textIn(cell)]),
    );
    const slug = plainLine(cells.get('slug') ?? '', 100).toLowerCase();
    const game = bySlug.get(slug);
    if (!slug) throw refusal('It has no slug');
    if (!game) throw refusal(`There is no game "${slug}". New games come in under Feeds.`);
    if (rowOfSlug.has(slug)) throw refusal(`"${slug}" is already in row ${rowOfSlug.get(slug)}`);
    rowOfSlug.set(slug, row);
    const { edit, columns } = editIn(services, cells, game);
    if (columns.length === 0) return;
    edits.set(game.id, edit);
    changes.push({ slug, columns });
  }

  await inTurns(rows, (sheetRow) => {
    try {
      readRow(sheetRow);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problems.push({ row: sheetRow.row, message: error.message });
    }
  });
  const report = {
    changed: changes.length,
    unchanged: rows.length - changes.length - problems.length,
    refused: problems.length,
    problems: problems.slice(0, MOST_LISTED),
    changes: changes.slice(0, MOST_LISTED),
    ignored_columns: given
      .filter((text) => !headings.get(text))
      .map((text) => plainLine(text, 40))
      .filter(Boolean),
  };
  return { edits, report };
}

export const importGames: Handler<'admin/import_games'> = async ({ dry_run }, context) => {
  const text = await decodeUtf8(await readFile(context.file), ADVICE);
  if (text.includes('\0')) throw refusal(`This is not UTF-8 text. ${ADVICE}`);
  const rows = readSheet(text, isHeader, MOST_ROWS);
  if (!rows) {
    throw refusal(
      `The sheet needs a header with "slug" and any of: ${Object.keys(COLUMNS).join(', ')}`,
    );
  }
  const where = { installed: true };
  const { edits, report } = await plan(context, rows, await readPatchable(context.db, where));
  if (dry_run) return { ...report, change_id: null };
  const { change_id } = await changeGames(
    context,
    'import a sheet for',
    where,
    ({ id }) => edits.get(id) ?? {},
  );
  return { ...report, change_id };
};
