import { autoplay, createRng, MAX_SEED, resolveSetup } from '@playloft/engine/rules';
import { expect, type Page, test } from '@playwright/test';
import { game } from '../src/crowns';
import { bot } from '../src/crowns/bot';
import { driveGame, PHONE, tapTarget } from '../studio';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

async function openLevelsOn(page: Page, date: string) {
  await page.clock.setFixedTime(`${date}T12:00:00`);
  await page.goto('/?game=crowns');
  await driveGame(page, game);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Levels' }).click();
  return page.getByRole('button', { name: /^Puzzle of the day/ });
}

async function solveDaily(page: Page, date: string) {
  await (await openLevelsOn(page, date)).click();
  const seed = createRng(Date.parse(date) / 86_400_000).int(0, MAX_SEED - 1);
  const setup = { ...resolveSetup(game.meta, { level: game.meta.dailyLevel }), seed };
  const { state } = autoplay(game.rules, bot, setup as never);
  for (const cell of state.marks.keys()) {
    const { size } = state.plan;
    const square = new RegExp(`^Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}:`);
    for (let tap = 0; tap < 2 * Number(state.marks[cell]); tap += 1) await tapTarget(page, square);
  }
  return page.getByRole('dialog');
}

test('the puzzle of the day makes a streak, which a missed day ends, and wins no level', async ({
  page,
}) => {
  await expect(await solveDaily(page, '2030-03-01')).toContainText('1 day in a row');
  await expect(await solveDaily(page, '2030-03-02')).toContainText('2 days in a row');
  await page.getByRole('button', { name: 'Copy the result' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Royal Cats, 2030-03-02\n★★★ [\d,]+ points\n2 days in a row\nhttp/,
  );

  await expect(await openLevelsOn(page, '2030-03-04')).toHaveText('Puzzle of the day');
  await expect(page.getByRole('button', { name: /^Level \d+:.*best/ })).toHaveCount(0);
});

test('a puzzle’s hardest level can be chosen at once, but not the end of a path', async ({
  page,
}) => {
  await openLevelsOn(page, '2030-03-01');
  const lastLevel = page.getByRole('button', { name: /^Level \d+:/ }).last();
  await expect(lastLevel).toBeEnabled();

  await page.goto('/?game=tangram');
  await page.getByRole('button', { name: 'Levels' }).click();
  await expect(lastLevel).toBeDisabled();
});
