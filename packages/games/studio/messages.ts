/** `npm run messages -- [slug…] [--language TAG]` collects the messages into their catalogues. */
import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { chosenGames, gameFile, messageFolders, REPOSITORY } from './folders';
import { faultsIn, updateCatalogues } from './messages/catalogues';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { language: { type: 'string' } },
});

function checkedTag(tag: string): string {
  if (/^[a-z]{2,3}(-[A-Z]{2})?$/.test(tag)) return tag;
  console.error(`"${tag}" is not a language's tag, such as es or pt-BR`);
  return process.exit(1);
}

const language = values.language === undefined ? undefined : checkedTag(values.language);
const named = chosenGames(positionals).map((slug) => gameFile(slug));
const folders = messageFolders().filter((one) => positionals.length === 0 || named.includes(one));
for (const folder of folders) {
  updateCatalogues(folder, language);
  const faults = faultsIn(folder);
  const more = faults.length > 1 ? `, and ${faults.length - 1} more` : '';
  if (faults.length > 0) console.log(`${relative(REPOSITORY, folder)}: ${faults[0]}${more}`);
}
