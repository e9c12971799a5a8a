/** Serves and emits each game's committed covers under /covers. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const GAMES_DIR = fileURLToPath(new URL('../../../packages/games/src', import.meta.url));

const SUFFIXES = {
  'square.webp': '.webp',
  'small.webp': '-small.webp',
  'wide.webp': '-wide.webp',
  'social.jpg': '-social.jpg',
};

/** From each cover's public name to its file. */
function findCovers(): Map<string, string> {
  const found = new Map<string, string>();
  for (const slug of readdirSync(GAMES_DIR)) {
    for (const [name, suffix] of Object.entries(SUFFIXES)) {
      const file = join(GAMES_DIR, slug, 'cover', name);
      if (existsSync(file)) found.set(`${slug}${suffix}`, file);
    }
  }
  return found;
}

export function covers(): Plugin {
  return {
    name: 'playloft:covers',
    configureServer(server) {
      server.middlewares.use('/covers', (request, response, next) => {
        const file = findCovers().get(request.url?.slice(1) ?? '');
        if (file) response.end(readFileSync(file));
        else next();
      });
    },
    generateBundle() {
      for (const [name, file] of findCovers()) {
        this.emitFile({ type: 'asset', fileName: `covers/${name}`, source: readFileSync(file) });
      }
    },
  };
}
