/** What a server says about a game, in any language. Its own `t` always speaks English. A server's bundle holds the results. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Meta } from '@playloft/engine/rules';
import { type Catalogue, readCatalogue, tagsFor } from '@playloft/engine/translation';
import { loadMeta, slugs } from './server';

export interface Texts extends Pick<Meta, 'name' | 'description' | 'help' | 'controls'> {
  achievements: { id: string; name: string; description: string }[];
}

/** Each of these is a whole message with no values and no context, so its English is its key. */
export function textsOf(meta: Meta, catalogue: Pick<Catalogue, 'get'>): Texts {
  const say = (english: string): string => catalogue.get(english) ?? english;
  const { touch, mouse, keyboard } = meta.controls;
  return {
    name: say(meta.name),
    description: say(meta.description),
    help: meta.help.map(say),
    controls: { touch: say(touch), mouse: say(mouse), keyboard: say(keyboard) },
    achievements: (meta.achievements ?? []).map(({ id, name, description }) => ({
      id,
      name: say(name),
      description: say(description),
    })),
  };
}

function catalogueOf(owner: string, language: string): Catalogue {
  const file = tagsFor(language)
    .map((name) => join(import.meta.dirname, owner, 'messages', `${name}.po`))
    .find(existsSync);
  return readCatalogue(file ? readFileSync(file, 'utf8') : '');
}

/** Every game's, by its slug. Its help and achievements may come from a kit. */
export async function loadTexts(language: string): Promise<Map<string, Texts>> {
  const kits = catalogueOf('kits', language);
  const texts = new Map<string, Texts>();
  for (const meta of await Promise.all(slugs.map(loadMeta))) {
    const own = catalogueOf(meta.slug, language);
    const catalogue = { get: (english: string) => own.get(english) ?? kits.get(english) };
    texts.set(meta.slug, textsOf(meta, catalogue));
  }
  return texts;
}
