import { findChromium, findOnPath } from './programs.js';
import { announce, build, run, turbo } from './workspace.js';

/** Tests read the machine's settings. */
const SUITE_FLAGS = ['--env-mode=loose', '--output-logs=new-only'];

const NEEDS_CHROMIUM =
  'The browser tests need Chromium. Install it with `apt install chromium` or `npx playwright install chromium`, or set CHROMIUM_PATH.';
const NEEDS_JSC =
  'The replays in Safari’s engine need jsc. Install it with `apt install libjavascriptcoregtk-4.0-bin`.';

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

if (process.argv.includes('--all'))
  Object.assign(process.env, { LONG_TESTS: 'true', GAMES_TESTED: 'all' });

await build();

process.env.CHROMIUM_PATH = (await findChromium()) ?? refuse(NEEDS_CHROMIUM);
const hasJsc = findOnPath('jsc') !== undefined;
if (!hasJsc && process.env.CI) refuse(NEEDS_JSC);

announce('Checking format, lint, unused code and types');
await run('oxfmt', ['--check']);
await run('oxlint', ['--type-aware']);
await run('knip', []);
await turbo('types');

announce('Running unit and API tests');
await turbo('test', [...SUITE_FLAGS, '--concurrency=2']);

announce('Running browser tests');
await turbo('test:browser', [...SUITE_FLAGS, '--concurrency=1']);
if (!hasJsc) announce(`Skipped: ${NEEDS_JSC}`);
