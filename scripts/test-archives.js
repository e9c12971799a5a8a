/** Unpacks each of the store's archives outside the repository, then installs, builds and plays it. */
import { findChromium } from './programs.js';
import { build, run } from './workspace.js';

await build();
process.env.CHROMIUM_PATH = (await findChromium()) ?? '';
await run('pnpm', ['--filter', '@playloft/archives', 'test:all']);
