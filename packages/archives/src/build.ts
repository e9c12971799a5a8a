/** Writes each sold game's zip, and the manifest that describes them, into `dist/`. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeArchive } from './archive';
import { DIST } from './folders';
import type { Manifest } from './manifest';
import { SOLD } from './sold';

rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);

const manifest: Manifest = { archives: [] };
for (const slug of SOLD) {
  const { zip, archive } = await makeArchive(slug);
  writeFileSync(join(DIST, archive.file), zip);
  manifest.archives.push(archive);
}
writeFileSync(join(DIST, 'manifest.json'), JSON.stringify(manifest, null, 2));
console.log(`Wrote ${SOLD.length} archives to ${DIST}`);
