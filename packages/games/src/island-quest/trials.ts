/** The five ways in which a temple gives up its key. */
import { at, type World } from '@playloft/engine/rules';
import { middleOf, roomOf } from './maps';
import type { Chest, Cue, Foe, Place } from './state';

/** In a race, how long she has from one stone to the next. */
export const RACE_TICKS = 170;

/** Those that lie in wait in the key's own hall. */
export function ambushersIn(place: Place): Foe[] {
  const hall = roomOf(place, middleOf(place, at(place.chests, 0).cell));
  return place.trial === 'ambush'
    ? place.foes.filter(({ home }) => roomOf(place, home) === hall)
    : [];
}

export function isInSight(place: Place, { prize }: Chest): boolean {
  return prize !== 'key' || (place.rung === place.chimes.length && ambushersIn(place).length === 0);
}

/** Treading a lamp turns it and its two neighbours. In a ring of five, all are lit only when none is owed. */
export function isLit({ trial, owed, rung }: Place, stone: number): boolean {
  if (trial !== 'lamps') return stone < rung;
  return [-1, 0, 1].filter((aside) => owed.at((stone + aside) % owed.length)).length % 2 === 0;
}

export function treadStone(place: Place, cell: number, ticks: number, { cue }: World<Cue>): void {
  const { chimes, rung, owed } = place;
  if (rung === chimes.length || chimes[rung - 1] === cell) return;
  if (place.trial === 'lamps') {
    place.owed = owed.map((isOwed, stone) => isOwed !== (chimes[stone] === cell));
    place.rung = place.owed.includes(true) ? 0 : chimes.length;
    return cue({ kind: 'chimed', rung: chimes.filter((_, stone) => isLit(place, stone)).length });
  }
  place.rung = chimes[rung] === cell ? rung + 1 : Number(chimes[0] === cell);
  place.rungAtTicks = ticks;
  cue({ kind: 'chimed', rung: place.rung });
}

export function isRacing({ trial, rung, chimes }: Place): boolean {
  return trial === 'race' && rung > 0 && rung < chimes.length;
}

export function timeRace(place: Place, ticks: number, { cue }: World<Cue>): void {
  if (!isRacing(place) || ticks - place.rungAtTicks < RACE_TICKS) return;
  place.rung = 0;
  cue({ kind: 'chimed', rung: 0 });
}
