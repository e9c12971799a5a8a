import { createRun, resolveSetup } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE, tapTarget } from '../../studio';
import { game } from './index';
import { creaturesIn } from './match';
import { creatureName } from './view/reactions';

test.use(PHONE);

test('asks a friend for a card by touch, and makes a pair', async ({ page }) => {
  const setup = { ...resolveSetup(game.meta, { level: 3 }), seed: 1 };
  const { hands, sets } = createRun(game.rules, setup).state;
  const [creature, from] = [1, 2].flatMap((seat) =>
    creaturesIn(hands[seat])
      .filter((one) => creaturesIn(hands[0]).includes(one))
      .map((one) => [one, seat]),
  )[0];
  await hurry(page);
  const driver = await openGame(page, game, setup);
  await tapTarget(page, `${creatureName(creature)}: 1`);
  await tapTarget(page, from === 1 ? 'Ask Flip' : 'Ask Pebble');
  await expect.poll(async () => (await driver.run()).state.sets[0]).toEqual([...sets[0], creature]);
});
