/** Made-up names, so that a child, or someone who came by Google, shows no real name on a board. */
import { randomInt } from 'node:crypto';
import { at, range } from '@playloft/engine/rules';
import type { Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { isFriendly, nameKeyOf, wordList } from './names';

const ADJECTIVES = wordList(`
  Bold Bouncy Brave Bright Calm Cheery Clever Cosmic Curious Dashing Fuzzy Gentle Golden Happy Jolly
  Lucky Mighty Nimble Plucky Rapid Silver Snowy Sunny Zippy`);

const ANIMALS = wordList(`
  Badger Bunny Dolphin Dragon Falcon Fox Gecko Hedgehog Kitten Koala Lemur Llama Lynx Narwhal Otter
  Owl Panda Penguin Puffin Rabbit Robin Tiger Turtle Zebra`);

const NICKNAME = new RegExp(`^(${ADJECTIVES.join('|')}) (${ANIMALS.join('|')}) \\d{1,3}$`);

const DRAWS = 30;

function drawNickname(): string {
  const pick = (words: string[]): string => at(words, randomInt(words.length));
  return `${pick(ADJECTIVES)} ${pick(ANIMALS)} ${randomInt(100, 1000)}`;
}

export function isNickname(name: string): boolean {
  return NICKNAME.test(name);
}

/** For a visitor. It need not be free, since she is always shown as a guest. */
export function friendlyNickname(): string {
  const name = drawNickname();
  return isFriendly(name) ? name : friendlyNickname();
}

export function checkNickname(name: string): void {
  if (!isNickname(name)) throw refusal('Please pick one of the suggested nicknames');
}

export async function freeNicknames(db: Transaction): Promise<string[]> {
  const drawn = [...new Set(range(DRAWS).map(drawNickname))].filter(isFriendly);
  const where = { nameKey: { in: drawn.map(nameKeyOf) } };
  const taken = await db.player.findMany({ where, select: { nameKey: true } });
  return drawn.filter((name) => !taken.some(({ nameKey }) => nameKey === nameKeyOf(name)));
}
