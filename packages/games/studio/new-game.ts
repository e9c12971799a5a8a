/** `npm run new-game -- SLUG [--shape seats]` starts a game that already plays, with its golden run and its cover. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gameFile } from './folders';
import { scaffold } from './scaffold';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { shape: { type: 'string' } },
});
const [slug = ''] = positionals;
try {
  scaffold(slug, gameFile('.'), values.shape);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
for (const script of ['golden.ts', 'covers.ts', 'messages.ts']) {
  const command = [...process.execArgv, join(import.meta.dirname, script), slug];
  execFileSync(process.execPath, command, { stdio: 'inherit' });
}
console.log(`Made packages/games/src/${slug}. Play it with \`npm run studio\` in packages/games.`);
