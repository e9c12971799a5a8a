/** Everything in one game's project, as bytes by path. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadMeta, loadRules } from '@playloft/games/server';
import { GAMES, REPOSITORY, TEMPLATE } from './folders';
import { packageFile } from './package-file';
import { readmeFields } from './readme';
import { collectSources } from './sources';

/** Each is in `template/` with `.tpl` after its name, which keeps this workspace's tools off it. */
const TEMPLATES = [
  '.gitignore',
  'LICENSE',
  'README.md',
  'index.html',
  'src/check.ts',
  'src/main.ts',
  'tsconfig.json',
  'vite.config.ts',
];

const COVERS = { 'public/icon.webp': 'small.webp', 'public/social.jpg': 'social.jpg' };

export interface Project {
  version: string;
  files: Map<string, Buffer>;
}

function escapeHtml(text: string): string {
  return text.replaceAll(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function fillTemplate(path: string, fields: Record<string, string>): string {
  const template = readFileSync(join(TEMPLATE, `${path}.tpl`), 'utf8');
  return template.replaceAll(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const value = fields[name];
    if (value === undefined) throw new Error(`${path} asks for an unknown field, "${name}"`);
    return path.endsWith('.html') ? escapeHtml(value) : value;
  });
}

function engineLicence(): string {
  const licence = readFileSync(join(REPOSITORY, 'LICENSE'), 'utf8');
  return licence.slice(licence.search(/^MIT License$/m));
}

export async function assembleProject(slug: string): Promise<Project> {
  const meta = await loadMeta(slug);
  const version = `1.${(await loadRules(slug)).version}.0`;
  const { files: texts, packages } = collectSources(slug);
  const { name, description, color } = meta;
  const fields = { slug, name, description, color, ...readmeFields(meta, texts) };

  for (const path of TEMPLATES) texts.set(path, fillTemplate(path, fields));
  texts.set('package.json', packageFile(meta, version, packages));
  texts.set('src/engine/LICENSE', engineLicence());

  const files = [
    ...[...texts].map(([path, text]) => [path, Buffer.from(text)] as const),
    ...Object.entries(COVERS).map(
      ([path, cover]) => [path, readFileSync(join(GAMES, 'src', slug, 'cover', cover))] as const,
    ),
  ];
  return { version, files: new Map(files.sort(([a], [b]) => (a < b ? -1 : 1))) };
}
