/** Prisma's own schema engine as WebAssembly, which needs no download of a native binary. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { Pool } from 'pg';
import { PRISMA_DIR } from '../../paths';
import { connectionTo } from './connection';

export const EVERY_TABLE = { externalTables: [], externalEnums: [] };

export function readSchema(): Promise<string> {
  return readFile(join(PRISMA_DIR, 'schema.prisma'), 'utf8');
}

async function instantiate(): Promise<void> {
  const entry = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm');
  const wasm = await readFile(join(dirname(entry), 'schema_engine_bg.wasm'));
  const imports = { './schema_engine_bg.js': bindings };
  const { exports } = (await WebAssembly.instantiate(wasm, imports)).instance;
  bindings.__wbg_set_wasm(exports);
  if (typeof exports.__wbindgen_start === 'function') exports.__wbindgen_start();
}

/**
 * The adapter cuts a script at every semicolon, also inside a function's body. Sent whole, a
 * migration keeps its functions and is one transaction besides.
 */
class WholeScriptAdapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect();
    adapter.executeScript = async (sql) => {
      await adapter.executeRaw({ sql, args: [], argTypes: [] });
    };
    return adapter;
  }
}

let instantiated: Promise<void> | undefined;

export async function withSchemaEngine<Result>(
  url: string,
  work: (engine: bindings.SchemaEngine) => Promise<Result>,
): Promise<Result> {
  await (instantiated ??= instantiate());
  // The engine never closes what it opens, so it is lent a pool that can be ended here.
  const pool = new Pool({ ...connectionTo(url), max: 1 });
  try {
    const engine = await bindings.SchemaEngine.new(
      { datamodels: [['schema.prisma', await readSchema()]] },
      () => {},
      bindMigrationAwareSqlAdapterFactory(new WholeScriptAdapter(pool)),
    );
    return await work(engine);
  } finally {
    await pool.end();
  }
}
