import type { DiffTarget } from '@prisma/schema-engine-wasm';
import { EVERY_TABLE, withSchemaEngine } from '../platform/database/schema-engine';

function asTarget(content: string | undefined): DiffTarget {
  if (content === undefined) return { tag: 'empty' };
  return { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content }] };
}

/** The SQL that turns one Prisma schema, or none, into another. It leaves `url` as it is. */
export async function schemaDiff(
  url: string,
  from: string | undefined,
  to: string,
): Promise<string> {
  const request = { from: asTarget(from), to: asTarget(to), filters: EVERY_TABLE };
  const { stdout } = await withSchemaEngine(url, (engine) =>
    engine.diff({ ...request, script: true, exitCode: null }),
  );
  return stdout ?? '';
}
