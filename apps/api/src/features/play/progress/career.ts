/** What a player's counted runs add up to. Nothing here reads or writes. */
import { before, DAY_MS, isoDay } from '../../../platform/clock';
import { spanOf } from '../boards/names';

/** Her runs of one game on one day. */
export interface Outing {
  day: string;
  game: string;
  categories: string[];
  runs: number;
  wins: number;
  /** She had never played it, or not for four weeks. */
  isNew: boolean;
}

export interface Career {
  runs: number;
  wins: number;
  days: number;
  lastDay: string;
  /** The outings in the week of `lastDay`. */
  week: Outing[];
}

export interface Deed {
  game: { slug: string; categories: string[] };
  won: boolean;
  at: Date;
}

export const NO_CAREER: Career = { runs: 0, wins: 0, days: 0, lastDay: '', week: [] };

/** So that someone who has tried every game can still finish a quest for a new one. */
const NEW_AGAIN_DAYS = 28;

export function isNewTo(lastPlayedOn: string | null | undefined, now: Date): boolean {
  return !lastPlayedOn || lastPlayedOn <= isoDay(before(now, NEW_AGAIN_DAYS * DAY_MS));
}

export function withDeed(
  career: Career,
  deed: Deed,
  lastPlayedOn: string | null | undefined,
): Career {
  const { game, won, at } = deed;
  const day = isoDay(at);
  const monday = isoDay(spanOf('week', at).start);
  const week = career.week.filter((outing) => outing.day >= monday);
  const earlier = week.find((outing) => outing.day === day && outing.game === game.slug);
  const outing: Outing = {
    day,
    game: game.slug,
    categories: game.categories,
    runs: (earlier?.runs ?? 0) + 1,
    wins: (earlier?.wins ?? 0) + Number(won),
    isNew: earlier?.isNew ?? isNewTo(lastPlayedOn, at),
  };
  const isLater = day > career.lastDay;
  return {
    runs: career.runs + 1,
    wins: career.wins + Number(won),
    days: career.days + Number(isLater),
    lastDay: isLater ? day : career.lastDay,
    week: [...week.filter((other) => other !== earlier), outing],
  };
}
