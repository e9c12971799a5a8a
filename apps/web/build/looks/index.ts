/** Serves and emits each look's drawing as /looks/{id}.svg, so that a page fetches only those it shows. */
import type { LookId } from '@playloft/contracts';
import type { Plugin } from 'vite';
import { BACKS } from './backs.ts';
import { FRAMES } from './frames.ts';
import { CUES, PAINTS, TRAILS } from './gear.ts';
import { EMOTES, SITE_PICTURES } from './stickers.ts';
import { BOARDS, CLOTHS, PIECES } from './tables.ts';

/** A look that is added to the contracts fails the type check until it is drawn. */
const DRAWINGS: Record<LookId, string> = {
  ...FRAMES,
  ...BACKS,
  ...CLOTHS,
  ...CUES,
  ...BOARDS,
  ...PIECES,
  ...PAINTS,
  ...TRAILS,
  ...EMOTES,
};

const FILES = new Map(
  Object.entries({ ...DRAWINGS, ...SITE_PICTURES }).map(([id, svg]) => [`looks/${id}.svg`, svg]),
);

export function looks(): Plugin {
  return {
    name: 'playloft:looks',
    configureServer(server) {
      server.middlewares.use(({ url = '' }, response, next) => {
        const svg = FILES.get(url.slice(1));
        if (svg) response.setHeader('content-type', 'image/svg+xml').end(svg);
        else next();
      });
    },
    generateBundle() {
      for (const [fileName, source] of FILES) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
