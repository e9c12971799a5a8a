/** The long form of the seeded fuzz: `npm run fuzz -- [SEED] [CASES]`. */
import { join } from 'node:path';
import { build, ROOT, run } from './workspace.js';

const [FUZZ_SEED = String(Date.now() % 1_000_000), FUZZ_RUNS = '300'] = process.argv.slice(2);
const FILES = ['http/fuzz', 'curation/uploads', 'feeds/feeds'];

await build();
console.log(`Seed ${FUZZ_SEED}, ${FUZZ_RUNS} cases a call`);
await run('pnpm', ['exec', 'vitest', 'run', ...FILES], {
  cwd: join(ROOT, 'apps/api'),
  env: { ...process.env, FUZZ_SEED, FUZZ_RUNS },
});
