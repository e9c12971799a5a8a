import type { Login, RequestOf, RunReceipt } from '@playloft/contracts';
import { issueToken } from '../features/people/accounts/logins';
import { isFriendly } from '../features/people/accounts/names';
import { createPlayer, type NewPlayer } from '../features/people/accounts/players';
import { bearerClient, type Client } from './client';
import { runScoring } from './games';
import type { TestSite } from './site';

export interface TestPlayer extends Client {
  id: string;
  name: string;
  email: string;
  token: string;
  /** Starts a run, ends it at once with this score, and submits it. */
  play(
    score: number,
    start?: Partial<RequestOf<'games/start_run'>>,
  ): Promise<RunReceipt & { runId: string }>;
}

export const PASSWORD = 'open sesame';

let serial = 0;

export function registration(): RequestOf<'user/user_register'> {
  // The name filter reads some numbers as letters.
  do serial += 1;
  while (!isFriendly(`Player ${serial}`));
  return {
    email_address: `player${serial}@example.com`,
    password: PASSWORD,
    user_name: `Player ${serial}`,
    mobile_number: '+441632960000',
  };
}

function playerOf(
  site: TestSite,
  { user_id, token }: Login,
  name: string,
  email: string,
): TestPlayer {
  const client = bearerClient(site.url, token);
  return {
    ...client,
    id: user_id,
    name,
    email,
    token,
    async play(score, start) {
      const { run_id } = await client.call('games/start_run', { navigate: 'chess', ...start });
      const receipt = await client.call('games/update_user_coins', {
        run_id,
        ...runScoring(score),
      });
      return { ...receipt, runId: run_id };
    },
  };
}

/** Registers through the API, with PASSWORD. */
export async function signUp(site: TestSite, form = registration()): Promise<TestPlayer> {
  const login = await site.visitor.call('user/user_register', form);
  return playerOf(site, login, form.user_name, form.email_address);
}

/** A logged-in player with no password, for tests that are not about signing up. */
export async function addPlayer(
  site: TestSite,
  name?: string,
  details?: Partial<NewPlayer>,
): Promise<TestPlayer> {
  const { user_name, email_address: email } = registration();
  const player = await createPlayer(site.db, {
    name: name ?? user_name,
    email,
    createdAt: site.clock.now(),
    ...details,
  });
  const token = await issueToken(site.services, player.id);
  return playerOf(site, { user_id: player.id, token }, player.name, email);
}

/** The same player with a new token, after time has passed or on another server. */
export async function returning(
  site: TestSite,
  { id, name, email }: TestPlayer,
): Promise<TestPlayer> {
  return playerOf(site, { user_id: id, token: await issueToken(site.services, id) }, name, email);
}
