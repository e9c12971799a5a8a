import { autoplay } from '@playloft/engine/rules';
import { loadBot, loadRules } from '@playloft/games/server';
import { expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { WITH_BONUSES } from '../../../testing/bonuses';
import { addPlayer } from '../../../testing/players';
import { freshSite } from '../../../testing/site';

test('a visitor’s run from before an option was added is claimed as it was played', async () => {
  const player = await addPlayer(
    await freshSite({ arcade: await openArcade(), settings: WITH_BONUSES }),
  );
  const setup = { level: 6, seed: 1, options: {} };
  const game = 'can-hitter-delight';
  const { ticks, log } = autoplay(await loadRules(game), await loadBot(game), setup);
  const claim = (navigate: string) =>
    player.send('user/claim_achievements', { navigate, rules_version: 1, ...setup, ticks, log });

  expect((await claim(game)).message).toBe('Success');
  expect((await claim('island-quest')).message).toBe('Option "hero" is missing');
});
