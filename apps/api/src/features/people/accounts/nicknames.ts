/** Made-up names, so that a child, or someone who came by Google, shows no real name on a board. */
import { randomInt } from 'node:crypto';
import { at, range } from '@playloft/engine/rules';
import { t } from '../../../messages';
import type { Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { SHIPPED_LANGUAGES, wordListIn } from '../../../platform/words/shipped';
import { isFriendly, nameKeyOf, wordList } from './names';

const ADJECTIVES = t(
  'Bold Bouncy Brave Bright Calm Cheery Clever Cosmic Curious Dashing Fuzzy Gentle Golden Happy Jolly Lucky Mighty Nimble Plucky Rapid Silver Snowy Sunny Zippy',
  { context: 'first words of nicknames' },
);
const ANIMALS = t(
  'Badger Bunny Dolphin Dragon Falcon Fox Gecko Hedgehog Kitten Koala Lemur Llama Lynx Narwhal Otter Owl Panda Penguin Puffin Rabbit Robin Tiger Turtle Zebra',
  { context: 'second words of nicknames' },
);

const DRAWS = 30;

/** Where the adjective follows its noun, a language's first words are its animals. */
function partsIn(language = 'en'): [string[], string[]] {
  const firsts = wordListIn(language, 'first words of nicknames');
  const seconds = wordListIn(language, 'second words of nicknames');
  return firsts.length > 0 && seconds.length > 0
    ? [firsts, seconds]
    : [wordList(ADJECTIVES), wordList(ANIMALS)];
}

function drawNickname(language: string | undefined): string {
  const words = partsIn(language).map((list) => at(list, randomInt(list.length)));
  return [...words, randomInt(100, 1000)].join(' ').normalize();
}

/** In any language, since she keeps it when she changes hers. */
export function isNickname(name: string): boolean {
  const [, first = '', second = ''] = /^(\S+) (\S+) \d{1,3}$/.exec(name) ?? [];
  return SHIPPED_LANGUAGES.map(partsIn).some(
    ([firsts, seconds]) => firsts.includes(first) && seconds.includes(second),
  );
}

/** For a visitor. It need not be free, since she is always shown as a guest. */
export function friendlyNickname(language?: string): string {
  const name = drawNickname(language);
  return isFriendly(name) ? name : friendlyNickname(language);
}

export function checkNickname(name: string): void {
  if (!isNickname(name)) throw refusal(t('Please pick one of the suggested nicknames'));
}

export async function freeNicknames(db: Transaction, language?: string): Promise<string[]> {
  const drawn = [...new Set(range(DRAWS).map(() => drawNickname(language)))].filter(isFriendly);
  const where = { nameKey: { in: drawn.map(nameKeyOf) } };
  const taken = await db.player.findMany({ where, select: { nameKey: true } });
  return drawn.filter((name) => !taken.some(({ nameKey }) => nameKey === nameKeyOf(name)));
}
