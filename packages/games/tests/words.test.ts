import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { createRng, createRun, levelCount, range, resolveSetup } from '@playloft/engine/rules';
import type { Game } from '@playloft/engine/stage';
import type * as Testing from '@playloft/engine/testing';
import type * as Hearing from '@playloft/engine/testing/words';
import { ENGLISH, translatedLanguage } from '@playloft/engine/translation';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { loadMeta, slugs } from '../src/server';
import { textsOf } from '../src/texts';
import { gameFile, messageFolders, REPOSITORY } from '../studio/folders';
import { faultsIn } from '../studio/messages/catalogues';
import { messagesIn } from '../studio/messages/collect';
import { restingGames } from '../studio/rotation';

const worded = slugs.filter((slug) => existsSync(gameFile(slug, 'messages')));

describe.each(messageFolders().map((folder) => [relative(REPOSITORY, folder), folder]))(
  'the messages of %s',
  (_name, folder) => {
    it('agree with their catalogues', () => {
      expect(faultsIn(folder)).toEqual([]);
    });

    it('read in English as the library would have them', () => {
      const library = translatedLanguage('en', (_owner, _key, message) => `${message}.`);
      const rng = createRng(1);
      for (const { english, given } of messagesIn(folder).values()) {
        if (!english.includes('{')) continue;
        const cases = [...english.matchAll(/(\w+) \{/g)].map(([, name]) => name!);
        for (const count of [...range(5), 11, 12, 13, 21, 22, 103, 1234, 2.5, -1]) {
          const valueOf = (name: string) => {
            if (english.includes(`{${name}, select,`)) return rng.pick(cases);
            if (english.includes(`{${name}, selectordinal,`)) return Math.round(count);
            return english.includes(`{${name},`) ? count : rng.pick([count, '{a} #']);
          };
          const values = Object.fromEntries(given[0]!.map((name) => [name, valueOf(name)]));
          expect(`${ENGLISH.format('', english, values)}.`).toBe(
            library.format('', english, values),
          );
        }
      }
    });
  },
);

const kitMessages = messagesIn(gameFile('kits'));

it.each(worded)('lets a server translate all that it says of %s', async (slug) => {
  const messages = messagesIn(gameFile(slug));
  const asked: string[] = [];
  textsOf(await loadMeta(slug), { get: (english) => void asked.push(english) });
  expect(asked.filter((english) => !messages.has(english) && !kitMessages.has(english))).toEqual(
    [],
  );
});

describe('in the pseudo-language', () => {
  let testing: typeof Testing & typeof Hearing;

  // Tables take their words on import, so these games, and the engine, are imported afresh.
  beforeAll(async () => {
    vi.resetModules();
    vi.stubGlobal('Path2D', Object);
    const { pseudoLanguage, speak } = await import('@playloft/engine/translation');
    speak(pseudoLanguage());
    testing = {
      ...(await import('@playloft/engine/testing')),
      ...(await import('@playloft/engine/testing/words')),
    };
  });
  afterAll(() => void vi.resetModules());

  async function load(slug: string) {
    const game: Game = (await import(gameFile(slug, 'index.ts'))).game;
    await game.rules.prepare?.();
    return { game, golden: (await import(gameFile(slug, 'golden.json'))).default };
  }

  it.each(worded)('the golden run of %s ends on the same bits', async (slug) => {
    const { game, golden } = await load(slug);
    expect(game.meta.name).toMatch(/^\[.*\]$/);
    expect(testing.outcomeOf(game.rules, golden)).toEqual(golden.outcome);
  });

  const resting = restingGames();
  it.each(worded.filter((slug) => !resting.includes(slug)))(
    '%s says nothing in English',
    async (slug) => {
      const { game, golden } = await load(slug);
      const { levels = [], options, categories } = game.meta;
      const said = [
        ...levels,
        ...Object.values(options).flatMap((option) =>
          [option, ...option.choices].map(({ label }) => label),
        ),
        // A word game's own words are English.
        ...(categories.includes('Word') ? [] : testing.wordsSaidIn(game, golden)),
      ];
      // The pseudo-language has no plain vowel. Letters beside a digit are notation, such as Nxe4.
      const isEnglish = (word: string) => /^[a-z]{3,}$/i.test(word) && /[aeiou]/i.test(word);
      const levelStates = range(levelCount(game.meta)).map(
        (index) =>
          createRun(game.rules, { ...resolveSetup(game.meta, { level: index + 1 }), seed: 1 })
            .state,
      );
      expect(JSON.stringify(levelStates), 'words in the state').not.toContain('~]');
      expect(said.filter((words) => words.split(/[^\p{L}\d]+/u).some(isEnglish))).toEqual([]);
    },
  );
});
