import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { removeFolder, temporaryFolder } from '../testing/postgres';
import { readEventFile } from './event-file';

const folder = await temporaryFolder();
afterAll(() => removeFolder(folder));

const PLAN = `title: Café Cup
description: One lot.
game: parking-pro-xtreme
ends_at: 2030-12-15T00:00:00Z
prizes:
  - { coins: 1000 }
  - coins: 500
`;

async function read(contents: string | Buffer) {
  const file = join(folder, 'event.yaml');
  await writeFile(file, contents);
  return readEventFile(file);
}

test('a file from Notepad, with a byte order mark and CRLF, reads as a clean one', async () => {
  expect(await read(`\uFEFF${PLAN.replaceAll('\n', '\r\n')}`)).toEqual(await read(PLAN));
});

test('a file in Windows-1252 is refused, with what to do', async () => {
  await expect(read(Buffer.from(PLAN, 'latin1'))).rejects.toThrow('Save it as UTF-8');
});

test.each([
  ['T00:00:00Z', '', /^ends_at: must be a time with its zone, .* line 4\)$/],
  ['1000', '1,000', /^prizes.0.coins: must be a whole number with no commas.* line 6\)$/],
  ['500', '5,000', /^prizes.1.coins: must be a whole number with no commas.* line 7\)$/],
  ['game:', 'gmae:', /gmae: is not a field of an event .* line 3\)/],
  ['One lot.', 'One: lot: two', /line 2/],
])('with %j written as %j, the field and the line are named', async (right, wrong, message) => {
  await expect(read(PLAN.replace(right, wrong))).rejects.toThrow(message);
});
