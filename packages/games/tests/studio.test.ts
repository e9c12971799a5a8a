import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '@playloft/engine/rules';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DEFAULT_PLACES, gamesToTest } from '../studio/rotation';
import { scaffold } from '../studio/scaffold';

describe('scaffolding a game', () => {
  it('copies the template under the new name, and refuses a bad or taken one', () => {
    const parent = mkdtempSync(join(tmpdir(), 'playloft-scaffold-'));
    onTestFinished(() => rmSync(parent, { recursive: true }));
    scaffold('space-golf', parent);
    expect(readFileSync(join(parent, 'space-golf/meta.ts'), 'utf8')).toMatch(
      /slug: 'space-golf',\s+name: t\('Space Golf'\)/,
    );
    expect(() => scaffold('space-golf', parent)).toThrow('already');
    for (const slug of ['', 'Space Golf', '../golf'])
      expect(() => scaffold(slug, parent)).toThrow('lower-case');
    expect(() => scaffold('mancala', parent, 'round')).toThrow('solo, seats');
    expect(readdirSync(parent)).toEqual(['space-golf']);
    scaffold('mancala', parent, 'seats');
    expect(readdirSync(join(parent, 'mancala'))).toContain('match.ts');
    expect(readFileSync(join(parent, 'mancala/meta.ts'), 'utf8')).toContain("name: t('Mancala')");
    expect(readFileSync(join(parent, 'mancala/messages/index.ts'), 'utf8')).toContain(
      "messagesOf('mancala')",
    );
  });
});

describe('the games whose suites run by default', () => {
  const all = range(190).map((number) => `game-${number}`);

  it('are a fixed number, with those that changed', () => {
    const tested = gamesToTest(all, ['game-7', 'game-150'], 12);
    expect(new Set(tested).size).toBe(DEFAULT_PLACES);
    expect(tested).toEqual(expect.arrayContaining(['game-7', 'game-150']));
  });

  it('do not grow when every game has changed', () => {
    expect(new Set(gamesToTest(all, all, 12)).size).toBe(DEFAULT_PLACES);
  });

  it('take in every game within 24 commits', () => {
    expect(new Set(range(24).flatMap((commit) => gamesToTest(all, [], 31 + commit))).size).toBe(
      190,
    );
  });
});
