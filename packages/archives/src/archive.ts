import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { GAMES, SCREENSHOTS } from './folders';
import type { Archive } from './manifest';
import { assembleProject } from './project';

/** Zips hold local times. One fixed time makes the same source give the same checksum anywhere. */
const STAMP = new Date(2026, 0, 1, 12);

/** The game's last commit, or today where there is no history, as in a Docker build. */
function dayOfLastChange(slug: string): string {
  const today = new Date().toISOString().slice(0, 10);
  try {
    const options = { cwd: join(GAMES, 'src', slug), encoding: 'utf8', stdio: 'pipe' } as const;
    return execFileSync('git', ['log', '-1', '--format=%cs', '.'], options).trim() || today;
  } catch {
    return today;
  }
}

function screenshotsOf(slug: string): string[] {
  return readdirSync(SCREENSHOTS)
    .filter((file) => file.replace(/-\d+\.webp$/, '') === slug)
    .sort()
    .map((file) => `/screenshots/${file}`);
}

export async function makeArchive(slug: string): Promise<{ zip: Uint8Array; archive: Archive }> {
  const { version, files } = await assembleProject(slug);
  const entries = [...files].map(([path, bytes]) => [`${slug}/${path}`, bytes] as const);
  const zip = zipSync(Object.fromEntries(entries), { mtime: STAMP });
  return {
    zip,
    archive: {
      slug,
      file: `${slug}.zip`,
      version,
      date: dayOfLastChange(slug),
      bytes: zip.length,
      sha256: createHash('sha256').update(zip).digest('hex'),
      files: [...files.keys()],
      licence: String(files.get('LICENSE')),
      screenshots: screenshotsOf(slug),
    },
  };
}
