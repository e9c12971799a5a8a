import { findChromium, findOnPath } from './programs.js';
import { announce, build, run, turbo } from './workspace.js';

/** Tests read the machine's settings. */
const SUITE_FLAGS = ['--env-mode=loose', '--output-logs=new-only'];

const INSTALL_CHROMIUM =
  'Install it with `apt install chromium` or `npx playwright install chromium`, or set CHROMIUM_PATH.';
const INSTALL_JSC = 'Install it with `apt install libjavascriptcoregtk-4.0-bin`.';

if (process.argv.includes('--all'))
  Object.assign(process.env, { LONG_TESTS: 'true', GAMES_TESTED: 'all' });

await build();

const chromium = await findChromium();
const gaps = [
  !chromium && `the browser tests need Chromium. ${INSTALL_CHROMIUM}`,
  !findOnPath('jsc') && `the replays in Safari’s engine need jsc. ${INSTALL_JSC}`,
].filter(Boolean);
if (process.env.CI && gaps.length > 0) {
  for (const gap of gaps) console.error(`CI skips nothing: ${gap}`);
  process.exit(1);
}

announce('Checking format, lint and types');
await run('oxfmt', ['--check']);
await run('oxlint', ['--type-aware']);
await turbo('types');

announce('Running unit and API tests');
await turbo('test', [...SUITE_FLAGS, '--concurrency=2']);

if (chromium) {
  announce('Running browser tests');
  process.env.CHROMIUM_PATH = chromium;
  await turbo('test:browser', [...SUITE_FLAGS, '--concurrency=1']);
}
for (const gap of gaps) announce(`Skipped: ${gap}`);
