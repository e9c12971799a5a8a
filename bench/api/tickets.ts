import { randomUUID } from 'node:crypto';
import { type Member, query } from '@playloft/api/testing';
import { at } from '@playloft/engine/rules';
import { type BotRun, botRuns, disguised, GAME } from '../bot-runs';

export type Submission = Member & { id: string; run: BotRun };

/** A ticket for each member, issued long enough ago, with a run that fits it. */
export async function issueTickets(databaseUrl: string, members: Member[]): Promise<Submission[]> {
  const runs = await botRuns();
  const tickets = members.map((member, index) => ({
    ...member,
    id: randomUUID(),
    run: disguised(at(runs, index % runs.length)),
  }));
  await query(
    databaseUrl,
    `INSERT INTO runs (id, player_id, game_id, rules_version, seed, level, options, started_at)
     SELECT ticket, player, games.id, $4, seed, 1, '{}', now() - interval '2 hours'
     FROM unnest($1::uuid[], $2::uuid[], $3::int[]) AS each (ticket, player, seed), games
     WHERE slug = $5`,
    [
      tickets.map(({ id }) => id),
      tickets.map(({ playerId }) => playerId),
      tickets.map(({ run }) => run.seed),
      at(runs, 0).rulesVersion,
      GAME,
    ],
  );
  return tickets;
}
