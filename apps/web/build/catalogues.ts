/**
 * Emits each PO file as plain JSON, so that a page needs no parser and no table of files. They lie
 * in one folder that is named after their contents, and which the page names.
 */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

import type { Plugin } from 'vite';
import { readCatalogue } from '../../../packages/engine/src/translation/catalogue.ts';

const REPOSITORY = join(import.meta.dirname, '../../..');
const GAMES = 'packages/games/src';
const SITE = 'apps/web/src';

/** For each file that a page may ask for, the folders of its owners. */
function bundles(): [name: string, owners: Record<string, string>][] {
  const slugs = readdirSync(join(REPOSITORY, GAMES)).filter(
    (name) => name !== 'kits' && existsSync(join(REPOSITORY, GAMES, name, 'messages')),
  );
  return [
    ['site', { web: SITE, contracts: 'packages/contracts/src' }],
    ['player', { engine: 'packages/engine/src', kits: `${GAMES}/kits` }],
    ...slugs.map((slug): [string, Record<string, string>] => [
      `games/${slug}`,
      { [slug]: `${GAMES}/${slug}` },
    ]),
  ];
}

function translationsIn(folder: string, file: string): Record<string, string> {
  const path = join(REPOSITORY, folder, 'messages', file);
  return existsSync(path) ? Object.fromEntries(readCatalogue(readFileSync(path, 'utf8'))) : {};
}

function compile(): { root: string; files: Map<string, string> } {
  const languages = readdirSync(join(REPOSITORY, SITE, 'messages')).filter((file) =>
    file.endsWith('.po'),
  );
  const files = new Map<string, string>();
  for (const [name, owners] of bundles()) {
    for (const file of languages) {
      const byOwner = Object.entries(owners).map(([owner, folder]) => [
        owner,
        translationsIn(folder, file),
      ]);
      files.set(
        `${basename(file, '.po')}/${name}.json`,
        JSON.stringify(Object.fromEntries(byOwner)),
      );
    }
  }
  const hash = createHash('sha256')
    .update(JSON.stringify([...files]))
    .digest('hex');
  return { root: `assets/words-${hash.slice(0, 8)}`, files };
}

export function catalogues(): Plugin {
  let compiled: ReturnType<typeof compile>;
  return {
    name: 'playloft:catalogues',
    apply: 'build',
    buildStart() {
      compiled = compile();
    },
    generateBundle() {
      const { root, files } = compiled;
      for (const [name, source] of files) {
        this.emitFile({ type: 'asset', fileName: `${root}/${name}`, source });
      }
    },
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { name: 'catalogues', content: `/${compiled.root}` },
        injectTo: 'head',
      },
    ],
  };
}
