import { autoplay, createRng, resolveSetup } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, tapTarget } from '../../studio';
import { nameOf } from '../kits/cards/deck';
import { bot } from './bot';
import { game } from './index';

test.use(PHONE);

test('beats an attack by touch', async ({ page }) => {
  const coverIn = (state) =>
    state.step === 'defending' ? bot(state, createRng(1))?.card : undefined;
  const setup = { ...resolveSetup(game.meta), seed: 1 };
  const { ticks, log, state } = autoplay(
    game.rules,
    bot,
    setup,
    (run) => coverIn(run.state) !== undefined,
  );
  const driver = await openGame(page, game, { ticks, log });
  await tapTarget(page, nameOf(coverIn(state)));
  await expect
    .poll(async () => (await driver.run()).log[log.length]?.[1])
    .toEqual({ card: coverIn(state) });
});
