/** Bundles the command and its workers into dist, with the workspace's packages inside. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { catalogueFiles } from '@playloft/games/catalogue-files';
import { slugs } from '@playloft/games/server';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { siteCatalogues } from '../src/messages/files';
import { BUNDLE_DIR, GAME_SCRIPTS_DIR } from '../src/paths';

/** The games and the catalogues are listed from their folders, which a release does not hold. */
const inlineLists: Plugin = {
  name: 'inline-lists',
  setup(bundler) {
    bundler.onLoad({ filter: /games[\\/]src[\\/]slugs\.ts$/ }, () => ({
      contents: `export const slugs = ${JSON.stringify(slugs)};`,
    }));
    bundler.onLoad({ filter: /games[\\/]src[\\/]catalogue-files\.ts$/ }, () => {
      const readers = Object.keys(catalogueFiles).map(
        (path) => `'${path}': async () => (await import('${path}')).default`,
      );
      return { contents: `export const catalogueFiles = { ${readers.join(', ')} };` };
    });
    bundler.onLoad({ filter: /api[\\/]src[\\/]messages[\\/]files\.ts$/ }, () => ({
      contents: `export const siteCatalogues = ${JSON.stringify(siteCatalogues)};`,
    }));
  },
};

export const bundleOptions: BuildOptions = {
  absWorkingDir: join(import.meta.dirname, '..'),
  entryPoints: {
    cli: 'src/cli/main.ts',
    migrator: 'src/platform/database/migrator.ts',
    'password-worker': 'src/platform/password-worker.ts',
    'referee-worker': 'src/platform/referee-worker.ts',
    'replay-worker': 'src/platform/replay-worker.ts',
  },
  outdir: BUNDLE_DIR,
  bundle: true,
  splitting: true,
  sourcemap: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // The workspace's packages are devDependencies, since a release holds them bundled.
  external: Object.keys(manifest.dependencies),
  plugins: [inlineLists],
  loader: { '.po': 'text' },
  logLevel: 'warning',
};

/** The SDK, and what the site puts into uploaded games. */
export const gameScriptOptions: BuildOptions = {
  absWorkingDir: join(import.meta.dirname, '../../../packages/sdk'),
  entryPoints: ['src/scripts/*.ts'],
  outdir: GAME_SCRIPTS_DIR,
  bundle: true,
  minify: true,
  target: ['chrome100', 'safari15'],
  logLevel: 'warning',
};

export async function bundle(): Promise<void> {
  await rm(BUNDLE_DIR, { recursive: true, force: true });
  await Promise.all([build(bundleOptions), build(gameScriptOptions)]);
}
