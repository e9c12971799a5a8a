/** Generates the Prisma client into src/generated. */
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PRISMA_DIR } from '../src/paths';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
const schema = join(PRISMA_DIR, 'schema.prisma');

execFileSync(process.execPath, [prisma, 'generate', '--no-hints', '--schema', schema], {
  stdio: 'inherit',
  env: {
    ...process.env,
    // Prisma would download its native schema engine, which generating never runs.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    CHECKPOINT_DISABLE: '1',
  },
});
