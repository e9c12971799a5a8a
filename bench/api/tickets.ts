import { randomUUID } from 'node:crypto';
import { type Member, query } from '@playloft/api/testing';
import { at, type RunSetup } from '@playloft/engine/rules';
import { type BotRun, botRuns, disguised, GAME } from '../bot-runs';

export type Submission = Member & { id: string; run: BotRun };

interface Ticket extends RunSetup {
  id: string;
  playerId: string;
  slug: string;
  rulesVersion: number;
}

/** They were issued long enough ago for any run. */
export async function storeTickets(databaseUrl: string, tickets: Ticket[]): Promise<void> {
  await query(
    databaseUrl,
    `INSERT INTO runs (id, player_id, game_id, rules_version, seed, level, options, started_at)
     SELECT ticket.id, "playerId", games.id, "rulesVersion", seed, level, options, now() - interval '2 hours'
     FROM jsonb_to_recordset($1::jsonb) AS ticket (
       id uuid, "playerId" uuid, slug text, "rulesVersion" int, seed int, level int, options jsonb)
     JOIN games USING (slug)`,
    [JSON.stringify(tickets)],
  );
}

/** A ticket for each member, with a run that fits it. */
export async function issueTickets(databaseUrl: string, members: Member[]): Promise<Submission[]> {
  const runs = await botRuns();
  const submissions = members.map((member, index) => ({
    ...member,
    id: randomUUID(),
    run: disguised(at(runs, index % runs.length)),
  }));
  const course = { slug: GAME, level: 1, options: {} };
  await storeTickets(
    databaseUrl,
    submissions.map(({ id, playerId, run: { seed, rulesVersion } }) => ({
      ...course,
      id,
      playerId,
      seed,
      rulesVersion,
    })),
  );
  return submissions;
}
