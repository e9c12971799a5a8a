/** Copies a template, which is a small but whole game, under a new name. */
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SLUG = /^[a-z\d]+(-[a-z\d]+)*$/;
const LONGEST_SLUG = 60;
/** By shape: its folder. */
const TEMPLATES = new Map([
  ['solo', 'template'],
  ['seats', 'template-seats'],
  ['world', 'template-world'],
  ['3d', 'template-3d'],
]);

function nameOf(slug: string): string {
  return slug.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

function rewrite(file: string, old: RegExp, replacement: string): void {
  writeFileSync(file, readFileSync(file, 'utf8').replace(old, replacement));
}

/** Makes the game's folder inside `parent`. It throws, and writes nothing, if the slug is no good. */
export function scaffold(slug: string, parent: string, shape = 'solo'): void {
  const folder = join(parent, slug);
  const template = TEMPLATES.get(shape);
  if (!template) throw new Error(`The shape must be one of: ${[...TEMPLATES.keys()].join(', ')}`);
  if (!SLUG.test(slug) || slug.length > LONGEST_SLUG) {
    throw new Error(
      `Name the game in up to ${LONGEST_SLUG} lower-case letters, digits and hyphens, such as "space-golf"`,
    );
  }
  if (existsSync(folder)) throw new Error(`There is already a folder "${slug}"`);
  cpSync(join(import.meta.dirname, template), folder, { recursive: true });
  rewrite(
    join(folder, 'meta.ts'),
    /slug: '.*',(\s+)name: t\('.*'\)/,
    `slug: '${slug}',$1name: t('${nameOf(slug)}')`,
  );
  rewrite(join(folder, 'messages/index.ts'), /messagesOf\('.*'\)/, `messagesOf('${slug}')`);
}
