/** Turns the words that a game was given into its tags, whatever their spelling. */
import type { Tag } from '@playloft/contracts';
import { type Meta, range } from '@playloft/engine/rules';
import {
  CATEGORY_TAGS,
  CONTROL_TAGS,
  KIND_TAGS,
  LENGTH_TAGS,
  NEAREST_TAGS,
  PLAYER_TAGS,
  SUBJECT_TAGS,
} from './known';
import { phraseKeyOf, wordsOf } from './words';

export interface GameTag extends Tag {
  /** The same for every spelling. */
  key: string;
  isCategory: boolean;
}

const GROUPS: [Tag['group'], Record<string, string>][] = [
  ['players', PLAYER_TAGS],
  ['controls', CONTROL_TAGS],
  ['length', LENGTH_TAGS],
  ['subject', { ...SUBJECT_TAGS, ...KIND_TAGS, ...CATEGORY_TAGS }],
];

/** "Car Games" is the tag "Car". */
function tagWordsOf(text: string): string[] {
  return wordsOf(text).filter((word) => word !== 'game' && word !== 'games');
}

function keyOf(text: string): string {
  return phraseKeyOf(tagWordsOf(text));
}

function newTag(title: string, group: Tag['group']): GameTag {
  const slug = title
    .toLowerCase()
    .replaceAll(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const isCategory = Object.hasOwn(CATEGORY_TAGS, title);
  return { key: keyOf(title), slug: slug?.join('-') ?? '', title, group, isCategory };
}

function namesIn(list: string): string[] {
  return list ? list.split(', ') : [];
}

const NAMED_TAGS = GROUPS.flatMap(([group, table]) =>
  Object.entries(table).flatMap(([title, others]) => {
    const tag = newTag(title, group);
    return [title, ...namesIn(others)].map((name) => ({ name, tag }));
  }),
);
const KNOWN = new Map(NAMED_TAGS.map(({ name, tag }) => [keyOf(name), tag]));

const FAR_NAMES = Object.entries(NEAREST_TAGS).flatMap(([title, names]) =>
  namesIn(names).map((name) => ({ name, title })),
);
const NEAREST = new Map(
  FAR_NAMES.map(({ name, title }) => [KNOWN.get(keyOf(name))?.key ?? keyOf(name), keyOf(title)]),
);

/** Every word of the tables. None of them is ever taken for a slip. */
export const KNOWN_WORDS = new Set(
  [...NAMED_TAGS, ...FAR_NAMES].flatMap(({ name }) => wordsOf(name)),
);

export function knownTag(phraseKey: string): GameTag | undefined {
  return KNOWN.get(phraseKey);
}

/** The key of the tag to offer when no game has this one. */
export function nearestTagKey(phraseKey: string): string | undefined {
  return NEAREST.get(KNOWN.get(phraseKey)?.key ?? phraseKey);
}

/** Undefined for text that could name no page, such as "games" or "!!". */
export function tagOf(text: string): GameTag | undefined {
  const title = text
    .replace(/[\s-]*\bgames?$/i, '')
    .trim()
    .replaceAll(/(?<=^|\s)\p{Ll}/gu, (letter) => letter.toUpperCase());
  const tag = KNOWN.get(keyOf(text)) ?? newTag(title, 'subject');
  return tag.key && tag.slug ? tag : undefined;
}

/** What a built-in game's `meta.ts` gives its row. */
export function wordsOfMeta({ tags, controls }: Meta): { tags: string[]; otherNames: string[] } {
  const devices = Object.entries(controls).flatMap(([device, how]) => (how ? device : []));
  if (!tags) return { tags: devices, otherNames: [] };
  const seats = range(tags.players).map((index) => `${index + 1} player`);
  if (tags.players > 1) seats.push('multiplayer');
  return {
    tags: [...tags.subjects, ...tags.kinds, ...seats, ...tags.controls, ...devices, tags.length],
    otherNames: [...tags.otherNames],
  };
}
