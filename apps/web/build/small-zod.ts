/**
 * The engine uses a few parts of `zod/mini`, and the forms most of `zod`. They share a core, which
 * would hold all that either needs. So the engine gets its own copy, shaken down to a third.
 */
import type { Plugin } from 'vite';

const OWN_COPY = '?mini';

export function smallZod(): Plugin {
  return {
    name: 'playloft:small-zod',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (source !== 'zod/mini' && !importer?.endsWith(OWN_COPY)) return undefined;
      const resolved = await this.resolve(source, importer?.replace(OWN_COPY, ''));
      return resolved && { id: resolved.id + OWN_COPY, moduleSideEffects: false };
    },
  };
}
