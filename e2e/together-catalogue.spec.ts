/** Every match game is played to its end through the API, while each seat's phone shows it. */
import { API_BASE } from '@playloft/contracts';
import { createRng, range } from '@playloft/engine/rules';
import { loadMatch, loadMeta, slugs } from '@playloft/games/server';
import { hurry } from '@playloft/games/studio';
import { button, dialog } from './support/accounts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';
import { accept, expectTurn, invite } from './support/rooms';
import { PHONE } from './support/screens';

const metas = (await Promise.all(slugs.map(loadMeta))).filter(({ seats }) => seats);

for (const { slug, seats } of metas) {
  test(`${slug} is shown to its end on two phones @long`, async ({ newDevice }) => {
    test.setTimeout(600_000);
    const pages = [await newDevice(PHONE), await newDevice(PHONE)];
    const [host, guest] = pages;
    await Promise.all(pages.map(hurry));
    await invite(host, slug);
    for (const seat of range(seats.least).slice(pages.length))
      await button(host, `Put a computer in seat ${seat + 1}`).click();
    await accept(guest, host);
    for (const page of pages) await expect(page.locator('.player')).toBeVisible();
    const { opponent } = await loadMatch(slug);
    const match_id = host.url().split('/').at(-1);
    const tokens = await Promise.all(
      pages.map((page) =>
        page.evaluate(() => JSON.parse(localStorage['passes:guest:match'])[0].token),
      ),
    );
    const lookAs = (seat) => call(host, 'matches/get', { match_id, seat_token: tokens[seat] });

    for (let match = await lookAs(0); match.status === 'playing'; match = await lookAs(0)) {
      const seat = match.to_move.find((one) => one < pages.length);
      if (seat === undefined) continue;
      const { seen, moves: number } = seat === 0 ? match : await lookAs(seat);
      if (number === 0) await expectTurn(pages[seat]);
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
