/** Emits the fonts that an operator may choose, under the fixed names that the server's styles use. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const NAMES = ['lexend', 'atkinson-hyperlegible-next', 'space-grotesk', 'bitter'];
const SUBSETS = ['latin', 'latin-ext'];

export function fonts(): Plugin {
  const require = createRequire(import.meta.url);
  return {
    name: 'playloft:fonts',
    generateBundle() {
      for (const name of NAMES) {
        for (const subset of SUBSETS) {
          const file = require.resolve(
            `@fontsource-variable/${name}/files/${name}-${subset}-wght-normal.woff2`,
          );
          this.emitFile({
            type: 'asset',
            fileName: `fonts/${name}-${subset}.woff2`,
            source: readFileSync(file),
          });
        }
      }
    },
  };
}
