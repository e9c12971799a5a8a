/** Keeps a folder's `messages/` in step with its source, and finds what is wrong there. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { keyOf, placeholdersIn, readCatalogue } from '@playloft/engine/translation';
import { createItem, parsePo, type PoFile, type PoItem, stringifyPo } from 'pofile-ts';
import { type Message, messagesIn } from './collect';

const TEMPLATE = 'template.pot';

const pathOf = (folder: string, file: string): string => join(folder, 'messages', file);
const keyOfItem = ({ msgid, msgctxt }: PoItem): string => keyOf(msgid, msgctxt);

function read(folder: string, file: string): string {
  return existsSync(pathOf(folder, file)) ? readFileSync(pathOf(folder, file), 'utf8') : '';
}

function translationsIn(folder: string): string[] {
  return readdirSync(pathOf(folder, '.')).filter((file) => file.endsWith('.po'));
}

/** A translation whose English has gone is kept as obsolete, since it may need only a touch. */
function merged(old: PoFile, messages: Map<string, Message>): PoItem[] {
  const before = new Map(old.items.map((item) => [keyOfItem(item), item]));
  const current = [...messages].map(([key, { english, context, files }]) => ({
    ...(before.get(key) ?? createItem()),
    msgid: english,
    msgctxt: context ?? null,
    references: [...files],
    obsolete: false,
  }));
  const gone = old.items.filter((item) => item.msgstr[0] && !messages.has(keyOfItem(item)));
  return [...current, ...gone.map((item) => ({ ...item, obsolete: true }))];
}

/** Rewrites the template and every translation. `language` adds an empty one if it is missing. */
export function updateCatalogues(folder: string, language?: string): void {
  const messages = messagesIn(folder);
  const added = language ? [`${language}.po`] : [];
  for (const file of new Set([TEMPLATE, ...translationsIn(folder), ...added])) {
    const old = parsePo(read(folder, file));
    const headers = {
      ...Object.fromEntries(Object.entries(old.headers).filter(([, value]) => value)),
      'Content-Type': 'text/plain; charset=UTF-8',
      ...(file !== TEMPLATE && { Language: basename(file, '.po') }),
    };
    const po = { comments: old.comments, headers, items: merged(old, messages) };
    writeFileSync(pathOf(folder, file), stringifyPo(po, { foldLength: 0 }));
  }
}

function faultIn(text: string | undefined, wanted: string[]): string | undefined {
  if (text === undefined) return 'is not translated';
  try {
    const found = placeholdersIn(text).join(', ');
    return found === wanted.join(', ') ? undefined : `has {${found}} for {${wanted.join(', ')}}`;
  } catch (error) {
    return `is not in ICU's syntax (${error instanceof Error ? error.message : String(error)})`;
  }
}

/** One line for each fault, naming the file and the message. */
export function faultsIn(folder: string): string[] {
  const messages = messagesIn(folder);
  const faults: string[] = [];
  const note = (file: string, english: string, fault: string | undefined): void => {
    if (fault) faults.push(`${file}: "${english}" ${fault}`);
  };

  const collected = new Set(parsePo(read(folder, TEMPLATE)).items.map(keyOfItem));
  for (const [key, { english, files, given }] of messages) {
    if (!collected.has(key)) note(TEMPLATE, english, 'is missing: run `npm run messages`');
    for (const names of given) note([...files].join(', '), english, faultIn(english, names));
  }
  for (const key of collected) {
    if (!messages.has(key)) note(TEMPLATE, key, 'is no longer used: run `npm run messages`');
  }
  for (const file of translationsIn(folder)) {
    const catalogue = readCatalogue(read(folder, file));
    for (const [key, { english, given }] of messages) {
      note(file, english, faultIn(catalogue.get(key), given[0] ?? []));
    }
  }
  return faults;
}
