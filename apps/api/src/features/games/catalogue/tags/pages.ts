/** Which tags have a page that the site leads to. */
import { FOR_TWO_TAG, type Tag } from '@playloft/contracts';
import type { ShelvedCard } from '../games';
import { type CountedTag, firstOf, type Shelves } from '../snapshot';
import { tagOf } from './tags';

/** A tag of one game still has its page, but that would only repeat the game's own. */
const FEWEST_GAMES = 2;
const MOST_OFFERED = 300;
const MOST_LEADING = 24;
const MOST_ON_A_GAME = 8;
/** Nearly every game has these, or they make no sense as a heading. */
const UNOFFERED = new Set([
  '1-player',
  '3-player',
  'medium',
  'tap',
  'drag',
  'touch',
  'mouse',
  'keyboard',
]);

function isOffered({ slug, total }: CountedTag): boolean {
  return total >= FEWEST_GAMES && !UNOFFERED.has(slug);
}

export function toTag({ slug, title, group }: Tag): Tag {
  return { slug, title, group };
}

/** By any of its spellings. */
export function findTag(shelves: Shelves, name: string): CountedTag | undefined {
  return shelves.tags.get(tagOf(name)?.key ?? '');
}

/** The most used first. */
export function offeredTags(shelves: Shelves): CountedTag[] {
  return firstOf(shelves.tags.values(), MOST_OFFERED, isOffered);
}

/** Games for two, which people look for most, and then the commonest subjects. */
export function leadingTags(shelves: Shelves): Tag[] {
  const offered = offeredTags(shelves);
  const forTwo = offered.filter(({ slug }) => slug === FOR_TWO_TAG);
  const subjects = offered.filter(({ group }) => group === 'subject');
  return [...forTwo, ...subjects].slice(0, MOST_LEADING).map(toTag);
}

export function offeredTagsOf(shelves: Shelves, card: ShelvedCard): Tag[] {
  const counted = card.tags.flatMap(({ key }) => shelves.tags.get(key) ?? []);
  return counted.filter(isOffered).slice(0, MOST_ON_A_GAME).map(toTag);
}
