import { autoplay } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { DESKTOP, openGame, PHONE, withHeldClock } from '../../studio';
import { bot, routeOf } from './bot';
import { game } from './index';
import { controlsFor, HANDS_OFF } from './route';

const BEAT_MS = 250;
/** Keeps each beat clear of the boundary between two ticks. */
const SLACK_MS = 4;
const REVERSE_BAY = 5;

/** Drives the bot's route through `set`, which presses or lets go of one control. */
async function parkBy(page, pass, names, set) {
  let down = [];
  for (const [beat, letter] of (routeOf(REVERSE_BAY) + HANDS_OFF).split('').entries()) {
    const { steer, pedal } = controlsFor(letter);
    const wanted = [names.steer[steer + 1], names.pedal[pedal + 1]].filter(Boolean);
    for (const name of down.filter((held) => !wanted.includes(held))) await set(name, 'up');
    for (const name of wanted.filter((next) => !down.includes(next))) await set(name, 'down');
    down = wanted;
    await pass(BEAT_MS + (beat === 0 ? SLACK_MS : 0));
  }
  await page.clock.resume();
  const setup = { seed: 1, level: REVERSE_BAY, options: {} };
  const { score } = autoplay(game.rules, bot, setup).status();
  await expect(page.getByRole('dialog')).toContainText(score.toLocaleString('en'));
}

const open = (page, level) => withHeldClock(page, () => openGame(page, game, { level }));

test.describe('desktop', () => {
  test.use(DESKTOP);

  test('reverses into a bay by keys', async ({ page }) => {
    const { pass } = await open(page, REVERSE_BAY);
    const names = { steer: ['ArrowLeft', '', 'ArrowRight'], pedal: ['ArrowDown', '', 'ArrowUp'] };
    await parkBy(page, pass, names, (key, change) => page.keyboard[change](key));
  });

  test('drives towards a held mouse button', async ({ page }) => {
    const { opened: driver, pass } = await open(page, 1);
    const ahead = { x: driver.size.width / 2, y: 50 };
    await driver.finger('down', ahead);
    await pass(2200);
    await driver.finger('up', ahead);
    await page.clock.resume();
    await expect(page.getByRole('dialog')).toContainText('Accuracy');
  });
});

test.describe('phone', () => {
  test.use(PHONE);

  test('reverses into a bay with two thumbs on the pad', async ({ page }) => {
    const { opened: driver, pass } = await open(page, REVERSE_BAY);
    const names = { steer: ['Left', '', 'Right'], pedal: ['Reverse', '', 'Drive'] };
    const canvas = (await page.locator('canvas').boundingBox())!;
    await parkBy(page, pass, names, async (name, change) => {
      const key = (await page.getByRole('button', { name, exact: true }).boundingBox())!;
      const spot = centreOf({ ...key, y: key.y - canvas.y });
      await driver.finger(change, spot, Number(names.steer.includes(name)));
    });
  });
});
