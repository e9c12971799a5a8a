/** A server's bundle replaces this module with its values, so that listing the games loads none of their code. */
import type { Meta } from '@playloft/engine/rules';

export async function importMeta(slug: string): Promise<Meta> {
  const { meta }: { meta: Meta } = await import(`./${slug}/meta.ts`);
  return meta;
}
