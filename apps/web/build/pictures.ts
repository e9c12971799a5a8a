/** Serves and emits the committed pictures of the games: their covers and the store's screenshots. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const PACKAGES_DIR = fileURLToPath(new URL('../../../packages', import.meta.url));
const GAMES_DIR = join(PACKAGES_DIR, 'games/src');
const SCREENSHOTS_DIR = join(PACKAGES_DIR, 'archives/screenshots');

const SUFFIXES = {
  'square.webp': '.webp',
  'small.webp': '-small.webp',
  'emblem.webp': '-emblem.webp',
  'wide.webp': '-wide.webp',
  'social.jpg': '-social.jpg',
};

/** From each picture's public path to its file. */
function findPictures(): Map<string, string> {
  const found = new Map<string, string>();
  for (const slug of readdirSync(GAMES_DIR)) {
    for (const [name, suffix] of Object.entries(SUFFIXES)) {
      const file = join(GAMES_DIR, slug, 'cover', name);
      if (existsSync(file)) found.set(`covers/${slug}${suffix}`, file);
    }
  }
  for (const name of readdirSync(SCREENSHOTS_DIR)) {
    found.set(`screenshots/${name}`, join(SCREENSHOTS_DIR, name));
  }
  return found;
}

export function pictures(): Plugin {
  return {
    name: 'playloft:pictures',
    configureServer(server) {
      server.middlewares.use(({ url = '' }, response, next) => {
        const file = /\.(webp|jpg)$/.test(url) && findPictures().get(url.slice(1));
        if (file) response.end(readFileSync(file));
        else next();
      });
    },
    generateBundle() {
      for (const [fileName, file] of findPictures()) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(file) });
      }
    },
  };
}
