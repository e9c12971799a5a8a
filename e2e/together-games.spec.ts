/** Two browsers finish every match game by taps and drags, each playing what a computer would. */
import { createRng, vec } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { fullPull, layoutFor as poolLayout } from '@playloft/games/kits/billiards/view/layout.ts';
import {
  FULL_PULL,
  knobAt,
  layoutFor as carromLayout,
} from '@playloft/games/carrom/view/layout.ts';
import { gridFor as checkersGrid } from '@playloft/games/checkers/view/pieces.ts';
import { cameraFor } from '@playloft/games/finger-soccer-frenzy/view/scene.ts';
import { nameOf, rankOf, SUIT_NAMES } from '@playloft/games/kits/cards/deck.ts';
import { ANGLE_STEP } from '@playloft/games/kits/table/aiming.ts';
import { onlyChoice } from '@playloft/games/ludo/rules.ts';
import { layoutFor as ludoLayout } from '@playloft/games/ludo/view/layout.ts';
import { choices } from '@playloft/games/ludo/view/tokens.ts';
import { loadMatch } from '@playloft/games/server';
import { driveGame, hurry } from '@playloft/games/studio';
import { button, dialog } from './support/accounts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';
import { accept, expectTurn, invite } from './support/rooms';
import { PHONE } from './support/screens';

/** Taps the corner of a piece, which is all that shows of a card in a fan. */
async function tapPiece({ page }, name) {
  const piece = page.locator('.player-targets').getByRole('button', { name });
  const { x, y } = await piece.boundingBox();
  await page.mouse.click(x + 10, y + 14);
}

const startingWith = (words) => new RegExp(`^${words}(,|:|$)`);
const squareName = (square) => 'abcdefgh'[square % 8] + (1 + Math.floor(square / 8));

const HANDS = {
  'four-in-a-row': (driver, { column }) => tapPiece(driver, startingWith(`Column ${column + 1}`)),
  'memory-match': (driver, { place }) => tapPiece(driver, startingWith(`Card ${place + 1}`)),
  async chess(driver, { from, to, promotion }) {
    for (const square of [from, to]) await tapPiece(driver, startingWith(squareName(square)));
    if (promotion) await tapPiece(driver, 'Promote to queen');
  },
  async checkers(driver, { path }, { seat }) {
    const { centre } = checkersGrid(driver.size);
    for (const square of path) await driver.tap(centre(seat === 0 ? square : 63 - square));
  },
  async ludo(driver, move, { seen }) {
    const layout = ludoLayout(driver.size);
    if (move.roll) return driver.tap(layout.dieOf(seen.seat));
    await driver.tap(
      layout.camera.toStage(choices(seen).find(({ token }) => token === move.token).spot),
    );
  },
  async 'crazy-eights'(driver, { act, card, suit }) {
    if (act) return tapPiece(driver, act === 'draw' ? 'Draw a card' : 'Keep it');
    await tapPiece(driver, startingWith(nameOf(card)));
    if (rankOf(card) === 8) await tapPiece(driver, startingWith(SUIT_NAMES[suit]));
  },
  async hearts(driver, { ready, pass, card }) {
    if (ready) return tapPiece(driver, 'Next hand');
    for (const one of pass ?? [card]) await tapPiece(driver, startingWith(nameOf(one)));
    if (pass) await tapPiece(driver, startingWith('Pass'));
  },
  async carrom(driver, { place, angle, power }, { seat }) {
    const layout = carromLayout(driver.size, seat);
    const middle = layout.camera.toStage({ x: 0, y: 0 });
    const pull = vec.fromAngle(
      angle * ANGLE_STEP,
      (layout.facing * FULL_PULL * Math.max(power, 12)) / 100,
    );
    await driver.tap(knobAt(layout, place));
    await driver.drag([middle, vec.subtract(middle, pull)]);
  },
  async 'finger-soccer-frenzy'(driver, { disc, angle, power }, { seat, seen }) {
    const hand = vec.subtract(
      seen.discs[disc],
      vec.fromAngle(angle * ANGLE_STEP, 12 + 0.68 * power),
    );
    await driver.drag(
      [seen.discs[disc], hand].map((spot) => cameraFor(driver.size, seat).toStage(spot)),
    );
  },
  async '8ball-pool-pro'(driver, shot, { seen }) {
    const layout = poolLayout(driver.size);
    const { camera, powerBar } = layout;
    const grip = { x: centreOf(powerBar).x, y: powerBar.y + 10 };
    const from = shot.from ?? seen.balls[0];
    if (shot.from) await driver.drag([camera.toStage(seen.balls[0]), camera.toStage(from)]);
    await driver.tap(camera.toStage(vec.add(from, vec.fromAngle(shot.angle * ANGLE_STEP, 16))));
    await driver.drag([grip, { ...grip, y: grip.y + (fullPull(layout) * shot.power) / 100 }]);
  },
};

/** The view plays these by itself. */
const FORCED = {
  ludo: onlyChoice,
  hearts: ({ step, hand }) => step === 'playing' && hand.length === 1,
};

const CHOICES = { ludo: /^Quick/, hearts: '50' };

for (const [slug, play] of Object.entries(HANDS)) {
  test(`${slug} is played to its end by two phones @long`, async ({ newDevice }) => {
    test.setTimeout(900_000);
    const pages = [await newDevice(PHONE), await newDevice(PHONE)];
    const [host, guest] = pages;
    await Promise.all(pages.map(hurry));
    await invite(host, slug);
    if (CHOICES[slug]) await host.getByRole('radio', { name: CHOICES[slug] }).click();
    if (slug === 'hearts')
      for (const seat of [3, 4]) await button(host, `Put a computer in seat ${seat}`).click();
    await accept(guest, host);
    const { opponent } = await loadMatch(slug);
    const match_id = host.url().split('/').at(-1);
    const drivers = await Promise.all(pages.map((page) => driveGame(page, {})));
    const tokens = await Promise.all(
      pages.map((page) =>
        page.evaluate(() => JSON.parse(localStorage['passes:guest:match'])[0].token),
      ),
    );
    const lookAs = (seat) => call(host, 'matches/get', { match_id, seat_token: tokens[seat] });

    for (let match = await lookAs(0); match.status === 'playing'; match = await lookAs(0)) {
      const seat = match.to_move.find((one) => one < pages.length);
      const own = seat === undefined ? match : await lookAs(seat);
      if (own.to_move.includes(seat) && !FORCED[slug]?.(own.seen)) {
        await expectTurn(pages[seat]);
        const move = opponent(own.seen, seat === 0 ? 'hard' : 'easy', createRng(own.moves));
        await play(drivers[seat], move, own);
      }
      await expect
        .poll(async () => (await lookAs(0)).moves, { intervals: [30] })
        .toBeGreaterThan(match.moves);
    }
    expect((await lookAs(0)).ending).toBe('played');
    for (const page of pages) await expect(dialog(page, /win|draw/)).toBeVisible();
  });
}
