/** Every match game is played to its end through the API, while each seat's phone shows it. */
import { API_BASE } from '@playloft/contracts';
import { createRng } from '@playloft/engine/rules';
import { loadMatch, loadMeta, slugs } from '@playloft/games/server';
import { hurry } from '@playloft/games/studio';
import { dialog } from './support/accounts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';
import { accept, expectTurn, invite } from './support/rooms';
import { PHONE } from './support/screens';

const metas = (await Promise.all(slugs.map(loadMeta))).filter(({ seats }) => seats);

test.describe.configure({ mode: 'parallel' });

for (const { slug } of metas) {
  test(`${slug} is shown to its end on two phones @long`, async ({ newDevice, request }) => {
    test.setTimeout(600_000);
    const pages = [await newDevice(PHONE), await newDevice(PHONE)];
    const [host, guest] = pages;
    await Promise.all(pages.map(hurry));
    await invite(host, slug);
    const { opponent } = await loadMatch(slug);
    const match_id = host.url().split('/').at(-1);
    await accept(guest, host);
    await expect
      .poll(async () => (await call(host, 'matches/get', { match_id })).seats)
      .toHaveLength(2);
    const others = [];
    for (
      let { size } = await call(host, 'matches/get', { match_id });
      size > pages.length;
      size -= 1
    )
      others.push((await call({ request }, 'matches/join', { match_id })).seat_token);
    for (const page of pages) await expect(page.locator('.player')).toBeVisible();
    const tokens = await Promise.all(
      pages.map((page) =>
        page.evaluate(() => JSON.parse(localStorage['passes:guest:match'])[0].token),
      ),
    );
    tokens.push(...others);
    const lookAs = (seat) => call(host, 'matches/get', { match_id, seat_token: tokens[seat] });

    for (let match = await lookAs(0); match.status === 'playing'; match = await lookAs(0)) {
      const [seat] = match.to_move;
      const { seen, moves: number } = seat === 0 ? match : await lookAs(seat);
      if (number === 0 && pages[seat]) await expectTurn(pages[seat]);
      const move = opponent(seen, seat === 0 ? 'medium' : 'easy', createRng(number));
      // A view makes a forced move by itself, and then this one is refused as stale.
      await host.request.post(`${API_BASE}matches/play`, {
        data: { match_id, seat_token: tokens[seat], number, move },
      });
      expect((await lookAs(0)).moves).toBeGreaterThan(number);
    }
    expect((await lookAs(0)).ending).toBe('played');
    for (const page of pages)
      await expect(dialog(page, /win|draw/)).toBeVisible({ timeout: 60_000 });
  });
}
