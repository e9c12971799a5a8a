/** An event from announcement to paid prize by the built command alone, while the server runs. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WITHOUT_BONUSES } from '../testing/bonuses';
import { startBuiltSite } from '../testing/built-site';
import { bearerClient, clientOf } from '../testing/client';
import { registration } from '../testing/players';
import { removeFolder, temporaryFolder } from '../testing/postgres';
import { playBlockBurst } from '../testing/real-runs';

const PLAN = `
title: Block Party
description: The same shapes for everyone.
game: block-burst
ends_at: 2999-01-01T00:00:00Z
prizes:
  - { coins: 100, item: A mug }
`;

const longTest = test.runIf(process.env.LONG_TESTS);

longTest('staff announce, review, finalise and pay, and correct a player’s coins', async () => {
  const [site, folder] = await Promise.all([startBuiltSite(WITHOUT_BONUSES), temporaryFolder()]);
  onTestFinished(() => site.stop().then(() => removeFolder(folder)));
  const file = join(folder, 'event.yaml');
  await writeFile(file, PLAN.replace('coins: 100', 'coins: -1'));
  await expect(site.cli('events', 'create', file)).rejects.toThrow('playloft: prizes.0.coins');
  await writeFile(file, PLAN);
  const [, id = ''] = /^Event (\d+)/.exec(await site.cli('events', 'create', file))!;

  const form = { ...registration(), user_name: 'Ann Lee' };
  const player = bearerClient(
    site.url,
    (await clientOf(site.url).call('user/user_register', form)).token,
  );
  const { run_id, seed } = await player.call('games/start_run', {
    navigate: 'block-burst',
    mode: 'event',
  });
  const run = await playBlockBurst(seed);
  expect(await player.call('games/update_user_coins', { run_id, ...run })).toMatchObject({
    mode: 'event',
    score: run.score,
  });

  await site.sql('UPDATE players SET email_verified = true');
  await site.sql("UPDATE events SET starts_at = '2020-01-01', ends_at = '2020-01-02'");
  expect(await site.cli('events', 'finalise', id)).toContain(
    `1. Ann Lee  ${run.score}  ${site.url}/replay/${run_id}  A mug and 100 coins (unclaimed)`,
  );
  await player.call('games/claim_prize', { event_id: Number(id) });
  expect(await site.cli('events', 'pay', id, '1')).toContain('(paid)');

  await site.cli('runs', 'void', `${site.url}/replay/${run_id}`, '--reason', 'A bot played it');
  expect(await site.cli('coins', 'adjust', 'ann lee', '-30', '--reason', 'A correction')).toBe(
    'Ann Lee now has 70 coins.\n',
  );
});
