/**
 * The table of games changes with every new game. If a script imported it, that script's name would
 * change too, and so on through all that import that one. So only the page names the table.
 */
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const TABLE = fileURLToPath(import.meta.resolve('@playloft/games/browser'));
const NAME = 'game-table';

export function gameTable(): Plugin {
  return {
    name: 'playloft:game-table',
    buildStart() {
      if (this.environment.mode !== 'build') return;
      this.emitFile({ type: 'chunk', id: TABLE, name: NAME, preserveSignature: 'strict' });
    },
    transformIndexHtml(_html, { bundle }) {
      const built = Object.values(bundle ?? {}).find(({ name }) => name === NAME);
      const content = built ? `/${built.fileName}` : `/@fs/${TABLE}`;
      return [{ tag: 'meta', attrs: { name: NAME, content }, injectTo: 'head' }];
    },
  };
}
