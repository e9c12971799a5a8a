import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { REPOSITORY } from '../studio/folders';
import { faultsIn, updateCatalogues } from '../studio/messages/catalogues';

function folderWith(source: string) {
  const folder = mkdtempSync(join(tmpdir(), 'playloft-messages-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'messages'));
  const write = (file: string, text: string) => writeFileSync(join(folder, file), text);
  write('view.ts', source);
  return { folder, write, read: (file: string) => readFileSync(join(folder, file), 'utf8') };
}

it('follows a translation from empty, through a slip, to done and outdated', () => {
  const { folder, write, read } = folderWith("t('Stage {stage}', { stage });");
  const translate = (words: string) =>
    write(
      'messages/es.po',
      read('messages/es.po').replace(/(?<=\{stage\}"\nmsgstr ").*"/, `${words}"`),
    );
  expect(faultsIn(folder)).toEqual([expect.stringContaining('is missing: run `npm run messages`')]);

  updateCatalogues(folder, 'es');
  expect(faultsIn(folder)).toEqual(['es.po: "Stage {stage}" is not translated']);
  translate('Fase {fase}');
  expect(faultsIn(folder)).toEqual(['es.po: "Stage {stage}" has {fase} for {stage}']);
  translate('Fase {stage');
  expect(faultsIn(folder)).toEqual([expect.stringContaining("is not in ICU's syntax")]);
  translate('Fase {stage}');
  updateCatalogues(folder);
  expect(faultsIn(folder)).toEqual([]);

  write('view.ts', "t('Boss');");
  updateCatalogues(folder);
  expect(read('messages/es.po')).toContain('#~ msgstr "Fase {stage}"');
  expect(faultsIn(folder)).toEqual(['es.po: "Boss" is not translated']);
});

it('finds a value that the code forgets to give', () => {
  const { folder } = folderWith("t('Lap {lap}/{laps}', { lap });");
  updateCatalogues(folder);
  expect(faultsIn(folder)).toEqual(['view.ts: "Lap {lap}/{laps}" has {lap, laps} for {lap}']);
});

it('lints bare and joined words, and leaves code alone', () => {
  const faulty = [
    "const title = 'Game over';",
    'const tally = `${count} left`;',
    "const button = { label: 'undo' };",
    "const joined = t('Level') + level;",
    't(name);',
  ];
  const sound = [
    "text(pen, t('Draw', { context: 'take a card' }), spot);",
    "if (cue.kind === 'too late') stage.held('KeyW');",
    'tweens.value(`${row} of ${column}`, 1);',
    "shape(pen, 'M0 0L5 5z', '#ffcc00');",
    "throw new Error('No such level');",
  ];
  const { folder, write } = folderWith([...faulty, ...sound].join('\n'));
  const jsPlugins = [join(REPOSITORY, 'packages/engine/lint/words.js')];
  write('lint.json', JSON.stringify({ jsPlugins, rules: { 'words/translated': 'warn' } }));
  const oxlint = join(REPOSITORY, 'node_modules/oxlint/bin/oxlint');
  const command = [oxlint, '-c', 'lint.json', '--format', 'unix', 'view.ts'];
  const report = execFileSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
  const lines = [...report.matchAll(/view\.ts:(\d+):.*words\(translated\)/g)].map(
    ([, line]) => +line!,
  );
  expect(lines.sort((a, b) => a - b)).toEqual(faulty.map((_, index) => index + 1));
});
