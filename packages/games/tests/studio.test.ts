import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '@playloft/engine/rules';
import { describe, expect, it, onTestFinished } from 'vitest';
import { rotaOf } from '../studio/rota';
import { scaffold } from '../studio/scaffold';

describe('scaffolding a game', () => {
  it('copies the template under the new name, and refuses a bad or taken one', () => {
    const parent = mkdtempSync(join(tmpdir(), 'playloft-scaffold-'));
    onTestFinished(() => rmSync(parent, { recursive: true }));
    scaffold('space-golf', parent);
    expect(readFileSync(join(parent, 'space-golf/meta.ts'), 'utf8')).toMatch(
      /slug: 'space-golf',\s+name: 'Space Golf'/,
    );
    expect(() => scaffold('space-golf', parent)).toThrow('already');
    for (const slug of ['', 'Space Golf', '../golf'])
      expect(() => scaffold(slug, parent)).toThrow('lower-case');
    expect(readdirSync(parent)).toEqual(['space-golf']);
  });
});

describe('the rota of games to test', () => {
  const all = range(190).map((number) => `game-${number}`);

  it('holds a fixed number, with those that changed', () => {
    const rota = rotaOf(all, ['game-7', 'game-150'], 12, 60);
    expect(new Set(rota).size).toBe(60);
    expect(rota).toEqual(expect.arrayContaining(['game-7', 'game-150']));
  });

  it('does not grow when every game has changed', () => {
    expect(new Set(rotaOf(all, all, 12, 60)).size).toBe(60);
  });

  it('reaches every game within four commits', () => {
    expect(new Set(range(4).flatMap((commit) => rotaOf(all, [], 31 + commit, 60))).size).toBe(190);
  });
});
