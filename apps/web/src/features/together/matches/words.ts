import type { ClockName, MatchSeat, MatchSummary } from '@playloft/contracts';

const COMPUTER_AVATARS = ['Avatar24_Robot01', 'Avatar25_Robot02'];

export const CLOCK_LABELS: Record<ClockName, string> = {
  relaxed: 'Relaxed',
  rapid: '10 min',
  blitz: '3 min',
  daily: 'Days',
};

export const CLOCK_RULES: Record<ClockName, string> = {
  relaxed: 'Up to three minutes for each move.',
  rapid: 'Ten minutes each, and five seconds more for a move.',
  blitz: 'Three minutes each, and three seconds more for a move.',
  daily: 'A day for each move. Come back when it suits you.',
};

/** A computer is always shown as one, also in a seat that a person has left. */
export function nameIn({ seats }: MatchSummary, seat: MatchSeat): string {
  if (!seat.computer) return seat.name;
  return seats.filter(({ computer }) => computer).length > 1
    ? `Computer ${seat.seat + 1}`
    : 'Computer';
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
  if (!places) return 'No result';
  if (places.every((place) => place === 1)) return 'A draw';
  const winners = seats.filter(({ seat }) => places[seat] === 1);
  if (winners.some(({ is_you }) => is_you)) return 'You win!';
  const names = winners.map((winner) => shortNameIn(match, winner));
  return names.length > 1 ? `${names.join(' and ')} win` : `${names.join()} wins`;
}

export const ENDINGS: Partial<Record<NonNullable<MatchSummary['ending']>, string>> = {
  agreed: 'A draw was agreed.',
  too_long: 'The match went on for too long.',
  expired: 'Nobody came, so this room has closed.',
  updated: 'The game was updated, so this match could not go on.',
  stopped: 'This match was stopped by the site.',
};

export const DEPARTURES: Record<NonNullable<MatchSeat['left']>, string> = {
  resigned: 'Gave up',
  time: 'Ran out of time',
  absent: 'Left the game',
};
