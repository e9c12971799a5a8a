/**
 * Emits each PO file as compiled JSON, so that a page needs no parser and no table of files. They lie
 * in one folder that is named after their contents, and which the page names.
 */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { compileCatalogue, usesIn } from '../../../packages/engine/src/translation/compiled.ts';

const REPOSITORY = join(import.meta.dirname, '../../..');
const GAMES = join(REPOSITORY, 'packages/games/src');
const KITS = join(GAMES, 'kits');
const SITE = join(REPOSITORY, 'apps/web/src');
const PARSER = '@formatjs/icu-messageformat-parser';

function read(folder: string, file: string): string {
  const path = join(folder, 'messages', file);
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** By each game's slug, the keys of the kits' messages that its code can reach. */
function kitKeysByGame(build: Rolldown.PluginContext): Map<string, Set<string>> {
  const uses = [...usesIn(read(KITS, 'template.pot'))];
  function keysOf(slug: string): Set<string> {
    // A Set also visits what is added while it is being walked.
    const modules = new Set([normalizePath(join(GAMES, slug, 'index.ts'))]);
    for (const id of modules) {
      const { importedIds = [], dynamicallyImportedIds = [] } = build.getModuleInfo(id) ?? {};
      for (const next of [...importedIds, ...dynamicallyImportedIds]) modules.add(next);
    }
    const isReached = (file: string): boolean => modules.has(`${normalizePath(KITS)}/${file}`);
    return new Set(uses.flatMap(([key, files]) => (files.some(isReached) ? key : [])));
  }
  const slugs = readdirSync(GAMES).filter((name) => existsSync(join(GAMES, name, 'index.ts')));
  return new Map(slugs.map((slug) => [slug, keysOf(slug)]));
}

/** Each file that a page may ask for in one language, with its translations by their owner. */
function filesIn(po: string, kitKeys: Map<string, Set<string>>): [name: string, owners: object][] {
  const wordsOf = (folder: string): object =>
    Object.fromEntries(compileCatalogue(read(folder, po)));
  const kitWords = compileCatalogue(read(KITS, po));
  return [
    [
      'site',
      { web: wordsOf(SITE), contracts: wordsOf(join(REPOSITORY, 'packages/contracts/src')) },
    ],
    ['player', { engine: wordsOf(join(REPOSITORY, 'packages/engine/src')) }],
    ...[...kitKeys].map(([slug, keys]): [string, object] => [
      `games/${slug}`,
      {
        [slug]: wordsOf(join(GAMES, slug)),
        kits: Object.fromEntries(kitWords.filter(([key]) => keys.has(key))),
      },
    ]),
  ];
}

export function catalogues(): Plugin {
  let root = '';
  return {
    name: 'playloft:catalogues',
    apply: 'build',
    enforce: 'pre',
    resolveId(source, importer) {
      return source === PARSER ? this.resolve(`${PARSER}/no-parser.js`, importer) : undefined;
    },
    generateBundle() {
      const kitKeys = kitKeysByGame(this);
      const files = readdirSync(join(SITE, 'messages'))
        .filter((file) => file.endsWith('.po'))
        .flatMap((po) =>
          filesIn(po, kitKeys).map(([name, owners]) => ({
            name: `${basename(po, '.po')}/${name}.json`,
            source: JSON.stringify(owners),
          })),
        );
      const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex');
      root = `assets/words-${hash.slice(0, 8)}`;
      for (const { name, source } of files) {
        this.emitFile({ type: 'asset', fileName: `${root}/${name}`, source });
      }
    },
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: 'catalogues', content: `/${root}` }, injectTo: 'head' },
    ],
  };
}
