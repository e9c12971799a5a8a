import { autoplay, vec } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { ANGLE_STEP } from '../kits/table/aiming';
import { hurry, openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { cameraFor } from './view/scene';

const setup = { seed: 1, level: 1, options: { opponent: 'easy', formation: '1-2-2' } };
const { log } = autoplay(game.rules, bot, setup, ({ state }) => state.goals[0] === 1);
const [ticks, winner] = log.at(-1)!;

test.use(PHONE);

test('scores by pulling a disc back', async ({ page }) => {
  if (typeof winner === 'string') throw new Error('The bot plays only flicks');
  await hurry(page);
  const driver = await openGame(page, game, { ...setup, ticks, log: log.slice(0, -1) });
  const player = (await driver.run()).state.discs[winner.disc];
  const hand = vec.subtract(player, vec.fromAngle(winner.angle * ANGLE_STEP, 85));
  await driver.drag([player, hand].map((spot) => cameraFor(driver.size).toStage(spot)));
  await driver.settled();
  expect((await driver.run()).state.goals[0]).toBe(1);
});
