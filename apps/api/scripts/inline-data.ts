/**
 * Replaces the modules that read the project's folders, which a release does not hold, with their
 * values. A server then parses no catalogue and keeps no game's code in order to name it.
 */
import type { Meta } from '@playloft/engine/rules';
import { loadMeta, slugs } from '@playloft/games/server';
import { loadTexts } from '@playloft/games/texts';
import type { Plugin } from 'esbuild';
import { siteCatalogues } from '../src/messages/files';

const TEXTS = 'texts';

/** V8 parses JSON more quickly than it does the same as code. */
function asCode(value: unknown): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
}

function isData(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return value !== Object(value) || [Object, Array].includes(Object(value).constructor);
}

function allMetas(): Promise<Meta[]> {
  return Promise.all(slugs.map(loadMeta));
}

async function metasModule(): Promise<string> {
  const metas = await allMetas();
  JSON.stringify(metas, (name, value: unknown) => {
    if (!isData(value))
      throw new Error(`A game's meta must be plain data, and its "${name}" is not`);
    return value;
  });
  return `const metas = ${asCode(metas)};
    export const importMeta = async (slug) => metas.find((meta) => meta.slug === slug);`;
}

/** Each language is a file of its own, which is read when it is first asked for. */
function textsModule(): string {
  const readers = Object.keys(siteCatalogues).map(
    (tag) => `'${tag}': () => import('${TEXTS}:${tag}')`,
  );
  return `import { tagsFor } from '@playloft/engine/translation';
    const readers = { ${readers.join(', ')} };
    export async function loadTexts(language) {
      const read = tagsFor(language).map((tag) => readers[tag]).find(Boolean);
      return new Map((await read?.())?.default);
    }`;
}

const REPLACEMENTS: [file: RegExp, contents: () => string | Promise<string>][] = [
  [/games[\\/]src[\\/]slugs\.ts$/, () => `export const slugs = ${asCode(slugs)};`],
  [/games[\\/]src[\\/]texts\.ts$/, textsModule],
  [
    /api[\\/]src[\\/]messages[\\/]files\.ts$/,
    () => `export const siteCatalogues = ${asCode(siteCatalogues)};`,
  ],
];

export const inlineData: Plugin = {
  name: 'inline-data',
  setup(bundler) {
    for (const [filter, contents] of REPLACEMENTS) {
      bundler.onLoad({ filter }, async () => ({ contents: await contents() }));
    }
    bundler.onResolve({ filter: new RegExp(`^${TEXTS}:`) }, ({ path }) => ({
      path: path.slice(TEXTS.length + 1),
      namespace: TEXTS,
    }));
    bundler.onLoad({ filter: /./, namespace: TEXTS }, async ({ path }) => ({
      contents: `export default ${asCode([...(await loadTexts(path))])};`,
    }));
  },
};

/** Not for a bundle that is watched, since a meta that changes would not be read again. */
export const inlineMetas: Plugin = {
  name: 'inline-metas',
  setup(bundler) {
    bundler.onLoad({ filter: /games[\\/]src[\\/]metas\.ts$/ }, async () => ({
      contents: await metasModule(),
    }));
  },
};
