/** Varied honest runs across the games. `HONEST_RUNS=1000` takes a few minutes. */
import { at, createRng, levelCount, playedMs, range, verify } from '@playloft/engine/rules';
import { playLikeAPerson } from '@playloft/engine/testing';
import { loadBot, loadRules } from '@playloft/games/server';
import { expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { DAY_MS, HOUR_MS, SECOND_MS } from '../../../platform/clock';
import { handIn, reseed, takeTicket } from '../../../testing/arcade-site';
import { addPlayer, returning } from '../../../testing/players';
import { freshSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const RUNS = Number(process.env.HONEST_RUNS ?? 12);
const PLAYERS = 25;

const PEOPLE = [
  { lagTicks: 5, slips: 0.03, patience: 300, thinkingMs: 80 },
  { lagTicks: 10, slips: 0.1, patience: 150, thinkingMs: 1500 },
  { lagTicks: 20, slips: 0.3, patience: 15, thinkingMs: 4000 },
];
/** She takes up a game that nobody has had the patience to finish. */
const STAYER = { lagTicks: 3, slips: 0.02, patience: Infinity, thinkingMs: 800 };

test(
  `${RUNS} honest runs are neither refused nor doubted`,
  { timeout: RUNS * 20 * SECOND_MS },
  async () => {
    const site = await freshSite({ arcade: await openArcade() });
    const rng = createRng(1);
    const metas = rng.shuffled(site.services.arcade.metas.filter(({ coins }) => coins));
    const players = await Promise.all(range(PLAYERS).map(() => addPlayer(site)));
    const cups = new Map<string, number>();
    const notes: Record<string, number> = {};
    const played = new Set<string>();
    const givenUp = new Set<string>();

    async function cupOn(game: string): Promise<number> {
      const plan = {
        title: game,
        description: 'A cup.',
        game,
        ends_at: '2040-01-01T00:00:00Z',
        prizes: [],
      };
      const id =
        cups.get(game) ?? (await (await addStaff(site)).call('admin/create_event', plan)).event_id;
      await site.db.event.update({ where: { id }, data: { seed: -id } });
      return cups.set(game, id).get(game)!;
    }

    for (let sent = 0, turn = 0; sent < RUNS; turn += 1) {
      const meta = at(metas, turn % metas.length);
      const navigate = meta.slug;
      const player = await returning(site, at(players, Math.floor(turn / metas.length) % PLAYERS));
      // Half of them meet on one course, where runs are likeliest to be alike.
      const ticket = rng.chance(0.5)
        ? await takeTicket(player, { navigate, mode: 'event', event_id: await cupOn(navigate) })
        : await reseed(
            site,
            await takeTicket(player, {
              navigate,
              level: rng.int(1, Math.min(3, levelCount(meta))),
            }),
            (meta.fairness?.designed ? -1 : 1) * rng.int(1, 1e9),
          );
      // A puzzle leads everyone the same way.
      const movesAlike = meta.fairness?.retries ? 8 : Infinity;
      const hands = { ...(givenUp.has(navigate) ? STAYER : rng.pick(PEOPLE)), movesAlike };
      const rules = await loadRules(navigate);
      const run = playLikeAPerson(rules, await loadBot(navigate), ticket, hands, rng);
      const verdict = verify(rules, ticket, run);
      if (!verdict.ok) {
        if (!played.has(navigate)) givenUp.add(navigate);
        continue;
      }
      givenUp.delete(navigate);

      const thinkingMs = hands.thinkingMs * verdict.waits.length;
      const delayMs = rng.weighted([0, HOUR_MS, DAY_MS], (ms) => (ms === 0 ? 30 : 1));
      const { code, message, body } = await handIn(
        site,
        player,
        ticket,
        run,
        playedMs(run) + thinkingMs + delayMs,
      );
      expect(`${navigate} ${code} ${message}`).toBe(`${navigate} 200 Success`);
      if (delayMs === 0) expect(`${navigate} ${body?.note}`).not.toContain('ordinary run');
      const note = body?.note ?? 'Counted and paid';
      notes[note] = (notes[note] ?? 0) + 1;
      played.add(navigate);
      sent += 1;
    }

    expect((await (await addStaff(site)).call('admin/list_suspect_runs')).runs).toEqual([]);
    expect(Object.keys(notes).filter((note) => note.includes('no coins or rank'))).toEqual([]);
    if (process.env.HONEST_RUNS) {
      console.log(notes);
      expect(metas.map(({ slug }) => slug).filter((slug) => !played.has(slug))).toEqual([]);
    }
  },
);
