/** Bundles the command and its workers into dist, with the workspace's packages inside. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { BUNDLE_DIR, GAME_SCRIPTS_DIR } from '../src/paths';
import { inlineData, inlineMetas } from './inline-data';

export const bundleOptions: BuildOptions = {
  absWorkingDir: join(import.meta.dirname, '..'),
  entryPoints: {
    cli: 'src/cli/main.ts',
    migrator: 'src/platform/database/migrator.ts',
    'password-worker': 'src/platform/password-worker.ts',
    'pglite-maker': 'src/platform/database/pglite-maker.ts',
    'referee-worker': 'src/platform/referee-worker.ts',
    'replay-worker': 'src/platform/replay-worker.ts',
  },
  outdir: BUNDLE_DIR,
  bundle: true,
  splitting: true,
  sourcemap: true,
  // Each thread keeps the text of what it has loaded. Names stay, for the log's stacks.
  minifyWhitespace: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // The workspace's packages are devDependencies, since a release holds them bundled.
  external: Object.keys(manifest.dependencies),
  plugins: [inlineData],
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
  await Promise.all([
    build({ ...bundleOptions, plugins: [inlineData, inlineMetas] }),
    build(gameScriptOptions),
  ]);
}
