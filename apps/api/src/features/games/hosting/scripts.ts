/** Serves the SDK and the site's scripts for uploads, which are built from packages/sdk. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_SCRIPTS_ROOT, SDK_PATH } from '@playloft/contracts';
import type { FastifyInstance } from 'fastify';
import { GAME_SCRIPTS_DIR } from '../../../paths';
import { sha256 } from '../../../platform/digest';
import { FOR_GOOD } from './pictures';

interface Scripts {
  sources: Map<string, string>;
  /** Changes whenever any of them does. */
  edition: string;
}

let loaded: Scripts | undefined;

function scripts(): Scripts {
  if (loaded) return loaded;
  const names = readdirSync(GAME_SCRIPTS_DIR);
  const read = (name: string): string => readFileSync(join(GAME_SCRIPTS_DIR, name), 'utf8');
  const sources = new Map(names.map((name) => [name, read(name)]));
  loaded = { sources, edition: sha256([...sources.values()].join()).slice(0, 10) };
  return loaded;
}

export function scriptTag(name: 'shim' | 'sandbox' | 'door'): string {
  return `<script src="${GAME_SCRIPTS_ROOT}/${name}.js?edition=${scripts().edition}"></script>`;
}

export async function scriptRoutes(app: FastifyInstance): Promise<void> {
  const { sources, edition } = scripts();
  for (const [name, source] of sources) {
    const path = SDK_PATH.endsWith(`/${name}`) ? SDK_PATH : `${GAME_SCRIPTS_ROOT}/${name}`;
    app.get(path, async ({ query }, reply) => {
      reply.type('text/javascript; charset=utf-8').headers({
        'cache-control': Object(query).edition === edition ? FOR_GOOD : 'no-cache',
        // Games load these from other origins, some under a policy that asks for consent to that.
        'access-control-allow-origin': '*',
        'cross-origin-resource-policy': 'cross-origin',
      });
      return source;
    });
  }
}
