import type { ClockName, MatchSeat, MatchSummary } from '@playloft/contracts';
import { t } from '../../../messages';
import { formatAnd } from '../../../ui/format';

const COMPUTER_AVATARS = ['Avatar24_Robot01', 'Avatar25_Robot02'];

export const CLOCK_LABELS: Record<ClockName, string> = {
  relaxed: t('Relaxed'),
  rapid: t('10 min'),
  blitz: t('3 min'),
  daily: t('Days'),
};

export const CLOCK_RULES: Record<ClockName, string> = {
  relaxed: t('Up to three minutes for each move.'),
  rapid: t('Ten minutes each, and five seconds more for a move.'),
  blitz: t('Three minutes each, and three seconds more for a move.'),
  daily: t('A day for each move. Come back when it suits you.'),
};

/** A computer is always shown as one, also in a seat that a person has left. */
export function nameIn({ seats }: MatchSummary, seat: MatchSeat): string {
  if (!seat.computer) return seat.name;
  return seats.filter(({ computer }) => computer).length > 1
    ? t('Computer {seat}', { seat: seat.seat + 1 })
    : t('Computer');
}

/** A board has little room, and does without a nickname's number. */
export function shortNameIn(match: MatchSummary, seat: MatchSeat): string {
  return seat.is_guest && !seat.computer ? seat.name.replace(/ \d+$/, '') : nameIn(match, seat);
}

export function avatarIn({ computer, avatar, seat }: MatchSeat): string | null {
  return computer ? (COMPUTER_AVATARS[seat % COMPUTER_AVATARS.length] ?? null) : avatar;
}

export function resultOf(match: MatchSummary): string {
  const { places, seats } = match;
  if (!places) return t('No result');
  if (places.every((place) => place === 1)) return t('A draw');
  const winners = seats.filter(({ seat }) => places[seat] === 1);
  if (winners.some(({ is_you }) => is_you)) return t('You win!');
  const names = winners.map((winner) => shortNameIn(match, winner));
  return names.length > 1
    ? t('{names} win', { names: formatAnd(names) })
    : t('{name} wins', { name: names.join() });
}

export const ENDINGS: Partial<Record<NonNullable<MatchSummary['ending']>, string>> = {
  agreed: t('A draw was agreed.'),
  too_long: t('The match went on for too long.'),
  expired: t('Nobody came, so this room has closed.'),
  updated: t('The game was updated, so this match could not go on.'),
  stopped: t('This match was stopped by the site.'),
};

export const DEPARTURES: Record<NonNullable<MatchSeat['left']>, string> = {
  resigned: t('Gave up'),
  time: t('Ran out of time'),
  absent: t('Left the game'),
};
