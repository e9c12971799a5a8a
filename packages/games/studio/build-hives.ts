/**
 * `pnpm hives` chooses the hives of honeycomb-words, and keeps only the words that they can spell,
 * so that its page need not load the whole vocabulary. Raise the rules' version if they change.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRng, range } from '@playloft/engine/rules';
import {
  canSpell,
  HIVE_LETTERS,
  LONGEST_WORD,
  SHORTEST_WORD,
} from '../src/honeycomb-words/spelling';
import { lettersIn } from '../src/kits/words/alphabet';
import alsoAccepted from '../src/kits/words/lists/also-accepted.json' with { type: 'json' };
import { pack, unpack } from '../src/kits/words/packing';
import { isWord, openDictionary } from '../src/kits/words/dictionary';
import { FRIENDLY } from '../src/kits/words/friendly';
import { gameFile } from './folders';

const LEVELS = 20;
const HIVES_A_LEVEL = 10;
const FEWEST_WORDS = 12;

const rng = createRng(1);
const answers = [...FRIENDLY];
/** An S, or a free -ED or -ING, would fill a hive with the same words twice over. */
const isVaried = (letters: string): boolean => !/s|d.*e|g.*i.*n/.test(letters);
const letterSets = answers.map((word) => lettersIn(word).sort().join(''));
const unused = new Set(
  rng.shuffled(
    letterSets.filter((letters) => letters.length === HIVE_LETTERS && isVaried(letters)),
  ),
);

/** A hive of that many common words, with its middle letter first. */
function takeHive(words: number): string {
  for (const letters of unused) {
    const spelt = answers.filter((word) => word.split('').every((own) => letters.includes(own)));
    const hive = rng
      .shuffled(lettersIn(letters))
      .map((middle) => middle + letters.replace(middle, ''))
      .find((turned) => spelt.filter((word) => canSpell(turned, word)).length === words);
    if (hive === undefined) continue;
    unused.delete(letters);
    return hive;
  }
  throw new Error(`Too few hives have ${words} common words`);
}

const hives = range(LEVELS)
  .reverse()
  .map((level) => range(HIVES_A_LEVEL).map(() => takeHive(FEWEST_WORDS + level)))
  .reverse();
const everyHive = hives.flat();

function packSpelt(words: readonly string[]): string[] {
  const spelt = words.filter((word) => everyHive.some((hive) => canSpell(hive, word))).sort();
  return range(LONGEST_WORD - SHORTEST_WORD + 1).map((extra) =>
    pack(spelt.filter((word) => word.length === SHORTEST_WORD + extra)),
  );
}

await openDictionary();
const released = range(LONGEST_WORD - SHORTEST_WORD + 1).map((extra): string =>
  JSON.parse(
    readFileSync(gameFile('kits/words/lists', `accepted-${SHORTEST_WORD + extra}.json`), 'utf8'),
  ),
);
const accepted = [...released, ...alsoAccepted].flatMap(unpack).filter(isWord);
const files = {
  'hives.json': hives.map((level) => level.join(' ')),
  'words.json': {
    common: packSpelt(answers),
    rare: packSpelt(accepted.filter((word) => !FRIENDLY.has(word))),
  },
};
for (const [name, lists] of Object.entries(files))
  writeFileSync(gameFile('honeycomb-words', name), `${JSON.stringify(lists, null, 2)}\n`);
