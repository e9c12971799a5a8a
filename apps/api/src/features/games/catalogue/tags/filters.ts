/** Whether a game suits a number of players, and a device. */
import type { Device, GameFilters } from '@playloft/contracts';
import type { ShelvedCard } from '../games';

const TAGS_FOR_PLAYERS: Record<number, string[]> = {
  1: ['1-player'],
  2: ['2-player', 'multiplayer'],
  3: ['3-player', '4-player'],
  4: ['4-player'],
};

const TAGS_FOR_DEVICE: Record<Device, string[]> = {
  phone: ['touch', 'swipe', 'tap'],
  keyboard: ['keyboard', 'arrow-keys', 'typing'],
  mouse: ['mouse', 'drag', 'tap'],
};

function hasAny({ tags }: ShelvedCard, slugs: string[] = []): boolean {
  return tags.some(({ slug }) => slugs.includes(slug));
}

/** A game that says nothing of players is for one. */
function seats(card: ShelvedCard, players: number): boolean {
  const isSilent = !card.tags.some(({ group }) => group === 'players');
  return isSilent ? players === 1 : hasAny(card, TAGS_FOR_PLAYERS[players]);
}

/** What is known of an added game on phones comes before its tags. */
function runsOn(card: ShelvedCard, device: Device): boolean {
  const known = device === 'phone' ? card.worksOnPhones : null;
  return known ?? hasAny(card, TAGS_FOR_DEVICE[device]);
}

export function passes(card: ShelvedCard, { players, device }: GameFilters): boolean {
  return (!players || seats(card, players)) && (!device || runsOn(card, device));
}
