import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { makeArchive } from './archive';
import { SOLD } from './sold';

const SLOW_MACHINE_MS = 120_000;

test.each(SOLD)(
  '%s stands alone, and its README names only files that it holds',
  async (slug) => {
    const { zip, archive } = await makeArchive(slug);
    const entries = unzipSync(zip);
    const textOf = (path: string) => strFromU8(entries[`${slug}/${path}`]!);
    expect(Object.keys(entries)).toEqual(archive.files.map((path) => `${slug}/${path}`));
    expect(archive.files.filter((path) => /\.(test|spec)\.|testing\//.test(path))).toEqual([]);
    expect(archive.files.filter((path) => textOf(path).includes("'@playloft/"))).toEqual([]);

    const named = [...textOf('README.md').matchAll(/`((?:src|public)\/[^`]+\.\w+)`/g)];
    expect(archive.files).toEqual(expect.arrayContaining(named.map(([, path]) => path)));
  },
  SLOW_MACHINE_MS,
);

test(
  'the same source gives the same checksum, and a game takes no kit that it does not use',
  async () => {
    const { archive } = await makeArchive('knife-rush');
    expect((await makeArchive('knife-rush')).archive.sha256).toBe(archive.sha256);
    expect(archive.files.filter((path) => path.startsWith('src/kits/'))).toEqual([
      'src/kits/arcade/choices.ts',
      'src/kits/arcade/view/band.ts',
      'src/kits/arcade/view/cards.ts',
      'src/kits/gauges/view/gauges.ts',
    ]);
  },
  SLOW_MACHINE_MS,
);
