/** What is asked of the API, and what each answer must hold. */
import { type Member, query } from '@playloft/api/testing';
import { API_BASE, type CallPath } from '@playloft/contracts';
import { GAME } from '../bot-runs';
import { issueTickets } from './tickets';
import { drive, type Load } from './wrk';

export interface Subject {
  origin: string;
  databaseUrl: string;
  members: Member[];
}

export interface Measure {
  name: string;
  /** Requests a second, over the yardstick's. */
  target: number;
  run(this: void, subject: Subject, seconds: number): Promise<number>;
}

/** More than a round can use, so that no run is sent twice. */
const TICKETS_A_SECOND = 1000;

export function reading(
  path: CallPath,
  expected: string,
  { search = '', body = '' },
): Measure['run'] {
  return async ({ origin, members }, seconds) => {
    const requests = members.map(({ token }) => ({ path: API_BASE + path + search, token, body }));
    return (await drive({ origin, requests, expected }, seconds)).perSecond;
  };
}

/** Each request is a new ticket of a player who has not played yet, so it is a best on four boards. */
const submitting: Measure['run'] = async ({ origin, databaseUrl, members }, seconds) => {
  const tickets = await issueTickets(databaseUrl, members.slice(0, TICKETS_A_SECOND * seconds));
  const ids = tickets.map(({ id }) => id);
  const requests: Load['requests'] = tickets.map(({ id, token, run: { ticks, log } }) => ({
    path: `${API_BASE}games/update_user_coins`,
    token,
    body: JSON.stringify({ run_id: id, ticks, log }),
  }));
  const { answered, perSecond } = await drive(
    { origin, requests, expected: '"coins_awarded":10%D' },
    seconds,
  );

  const paid = await query(databaseUrl, 'SELECT FROM ledger WHERE subject = ANY ($1)', [ids]);
  if (paid.length < answered)
    throw new Error(`${answered} runs were answered, and ${paid.length} paid`);
  members.push(...members.splice(0, 2 * answered));
  return perSecond;
};

export const SUBMITTING: Measure = {
  name: 'Submit a score, replayed and paid',
  target: 0.2,
  run: submitting,
};

export const MEASURES: Measure[] = [
  {
    name: 'Top 50, without my own row',
    target: 2.2,
    run: reading('games/get_game_leaderboard', '"rank":50,', {
      search: `?navigate=${GAME}&period=all&limit=50`,
    }),
  },
  {
    name: 'Around me, 11 rows',
    target: 0.5,
    run: reading('games/get_game_leaderboard', '"me":{"rank":%d', {
      body: JSON.stringify({ navigate: GAME, period: 'all', around_me: true, limit: 11 }),
    }),
  },
  {
    name: 'My profile',
    target: 0.8,
    run: reading('user/get_my_profile', '"user_name":"Player %d', { body: '{}' }),
  },
  {
    name: 'Home’s data',
    target: 1.5,
    run: reading('games/get_dashboard_details', '"games":%[{', {}),
  },
  {
    name: 'A listing',
    target: 1.5,
    run: reading('games/list_games', '"games":%[{', { search: '?listing=all-games' }),
  },
  SUBMITTING,
];
