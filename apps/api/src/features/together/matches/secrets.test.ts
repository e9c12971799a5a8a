/** Every byte that a seat or an onlooker is sent. */
import type { Match, MatchTurn } from '@playloft/contracts';
import { range, seenAfter } from '@playloft/engine/rules';
import { loadMatch, loadMeta, slugs } from '@playloft/games/server';
import { expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { goodMoveIn, listenTo, sitDown } from '../../../testing/matches';
import { sharedSite } from '../../../testing/site';
import { getMatch } from './store';

const site = await sharedSite({ arcade: await openArcade() });
const { visitor } = site;
const metas = (await Promise.all(slugs.map(loadMeta))).filter(({ seats }) => seats);
const MOVES = 12;

function seenThrough(first: unknown, turns: MatchTurn[]): unknown {
  return turns
    .flatMap(({ film }) => ('frames' in film ? film.frames : []))
    .reduce(seenAfter, first);
}

test.each(metas)(
  '$slug shows each viewer what its rules say that she sees, and no more',
  async ({ slug, seats: size }) => {
    const { match: rules } = (await loadMatch(slug))!;
    const seats = await sitDown(
      range(Math.max(2, size!.least)).map(() => visitor),
      { navigate: slug },
    );
    const { match_id } = seats[0]!.pass;
    const passes = [{ match_id }, ...seats.map(({ pass }) => pass)];
    const sockets = await Promise.all(passes.map((pass) => listenTo(site, { ...pass, after: 0 })));
    await expect.poll(() => sockets.every(({ heard }) => heard.length > 0)).toBe(true);

    let now: Match = await visitor.call('matches/get', { match_id });
    while (now.moves < MOVES && now.status === 'playing') {
      const seat = seats[now.to_move[0]!]!;
      now = (await seat.play(await goodMoveIn(await seat.look()))).body!;
    }
    for (const { pass } of seats) await visitor.call('matches/resign', pass);
    const stored = await getMatch(site.db, match_id);
    const state = JSON.parse(stored.position.state);

    for (const [index, pass] of passes.entries()) {
      const { heard } = sockets[index]!;
      await expect.poll(() => heard.at(-1)?.status).toBe('over');
      const replay = await visitor.call('matches/get_replay', pass);
      const seen = JSON.parse(JSON.stringify(rules.seenBy(state, index === 0 ? null : index - 1)));
      expect(heard.at(-1)?.seen).toEqual(seen);
      expect(heard.flatMap(({ turns }) => turns)).toEqual(replay.turns);
      if (!now.hides_nothing) {
        expect(seenThrough(replay.seen, replay.turns)).toEqual(seen);
        expect(replay.turns.filter(({ film }) => 'move' in film)).toEqual([]);
      }
      const sent = JSON.stringify([heard, replay]);
      const othersTokens = seats.map((seat) => seat.pass).filter((one) => one !== pass);
      for (const secret of [stored.secret, ...othersTokens.map(({ seat_token }) => seat_token)])
        expect(sent).not.toContain(secret);
    }
  },
);

test('no card of another hand or of the stock is anywhere in what is sent', async () => {
  const seats = await sitDown([visitor, visitor], { navigate: 'crazy-eights' });
  const { match_id } = seats[0].pass;
  await seats[0].play({ act: 'draw' });
  await visitor.call('matches/resign', seats[0].pass);
  const { hands, stock } = JSON.parse((await getMatch(site.db, match_id)).position.state);
  const hidden: number[] = [...hands[0], ...stock];
  for (const pass of [{ match_id }, seats[1].pass]) {
    const { seen, legal, turns } = await visitor.call('matches/get', { ...pass, after: 0 });
    const sent = JSON.stringify([
      seen,
      legal,
      turns,
      await visitor.call('matches/get_replay', pass),
    ]);
    // The small numbers are also seats, suits and counts.
    const cards = sent
      .match(/\d+/g)!
      .map(Number)
      .filter((number) => number > 9);
    expect(cards.filter((card) => hidden.includes(card))).toEqual([]);
  }
});

test('a die is told only once it is thrown', async () => {
  const [ann] = await sitDown([visitor, visitor], { navigate: 'ludo' });
  const thrown = await visitor.call('matches/play', {
    ...ann.pass,
    number: 0,
    after: 0,
    move: { roll: true },
  });
  const [draw, ...others] = Object(thrown.turns[0]?.film).draws;
  expect({ roll: 1 + Math.floor(6 * draw), others }).toEqual({
    roll: Object(thrown.seen).roll,
    others: [],
  });
});
