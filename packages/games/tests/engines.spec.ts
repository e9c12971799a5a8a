import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jumbleDigest } from '@playloft/engine/testing';
import { expect, test } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { slugs } from '../src/slugs';
import { findOnPath } from '../studio';
import { gameFile } from '../studio/folders';

const goldens = Object.fromEntries(
  slugs.map((slug) => [
    slug,
    JSON.parse(readFileSync(gameFile(slug, 'golden.json'), 'utf8')).outcome,
  ]),
);
const recorded = { ...goldens, physics: jumbleDigest() };
let script: string;

test.beforeAll(async () => {
  const entry = join(import.meta.dirname, '../studio/golden-outcomes.ts');
  const lib = { entry, name: 'goldens', formats: ['iife' as const] };
  const [bundle] = (await build({
    logLevel: 'error',
    build: { lib, write: false },
  })) as Rolldown.RolldownOutput[];
  script = bundle.output[0].code;
});

function runIn(program: string, print: string) {
  const file = test.info().outputPath('goldens.cjs');
  writeFileSync(file, `${script};goldens.replayAll().then(${print})`);
  return JSON.parse(execFileSync(program, [file], { encoding: 'utf8' }));
}

test('golden runs end on the same bits in Node', () => {
  expect(runIn(process.execPath, 'console.log')).toEqual(recorded);
});

test('golden runs end on the same bits in Chromium', async ({ page }) => {
  await page.addScriptTag({ content: script });
  expect(JSON.parse(await page.evaluate('goldens.replayAll()'))).toEqual(recorded);
});

test("golden runs end on the same bits in JavaScriptCore, Safari's engine", () => {
  const jsc = findOnPath(['jsc']);
  test.skip(!jsc && !process.env['CI'], 'Install jsc (Debian: libjavascriptcoregtk-4.0-bin)');
  expect(runIn(jsc ?? 'jsc', 'print')).toEqual(recorded);
});
