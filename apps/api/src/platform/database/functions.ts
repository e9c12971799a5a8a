/** prisma/functions holds the current text of every SQL function. It is installed at each start. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Client } from 'pg';
import { PRISMA_DIR } from '../../paths';

const FUNCTIONS_DIR = join(PRISMA_DIR, 'functions');

/** One query, so that all are replaced or none. */
export async function installFunctions(client: Client): Promise<void> {
  const names = (await readdir(FUNCTIONS_DIR)).filter((name) => name.endsWith('.sql')).sort();
  const texts = await Promise.all(names.map((name) => readFile(join(FUNCTIONS_DIR, name), 'utf8')));
  await client.query(texts.join('\n'));
}
