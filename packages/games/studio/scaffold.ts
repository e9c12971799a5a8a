/** Copies the template, a small but whole game, under a new name. */
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { meta } from './template/meta';

const SLUG = /^[a-z\d]+(-[a-z\d]+)*$/;
const LONGEST_SLUG = 60;

function nameOf(slug: string): string {
  return slug.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** Makes the game's folder inside `parent`. It throws, and writes nothing, if the slug is no good. */
export function scaffold(slug: string, parent: string): void {
  const folder = join(parent, slug);
  if (!SLUG.test(slug) || slug.length > LONGEST_SLUG) {
    throw new Error(
      `Name the game in up to ${LONGEST_SLUG} lower-case letters, digits and hyphens, such as "space-golf"`,
    );
  }
  if (existsSync(folder)) throw new Error(`There is already a folder "${slug}"`);
  cpSync(join(import.meta.dirname, 'template'), folder, { recursive: true });
  const file = join(folder, 'meta.ts');
  const renamed = readFileSync(file, 'utf8')
    .replace(meta.slug, slug)
    .replace(meta.name, nameOf(slug));
  writeFileSync(file, renamed);
}
