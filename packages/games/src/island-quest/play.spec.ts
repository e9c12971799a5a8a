import { autoplay, type Run, vec } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { DESKTOP, openGame } from '../../studio';
import { bot } from './bot';
import { placeOf } from './hero';
import { game } from './index';
import { type Move, rules } from './rules';
import type { State } from './state';

test.use(DESKTOP);

test('walks up to a foe and beats it by the keys', async ({ page }) => {
  const setup = { seed: 1, level: 1, options: { hero: 'pip' as const } };
  const isNear = ({ state }: Run<State, Move>) =>
    placeOf(state).foes.some((foe) => vec.distance(foe, state.at) < 1.55);
  const { ticks, log } = autoplay(rules, bot, setup, isNear);
  await openGame(page, game, { ...setup, ticks, log });
  await expect(async () => {
    await page.keyboard.press('Space');
    await expect(page.locator('.player-score')).not.toHaveText('0', { timeout: 500 });
  }).toPass();
});
