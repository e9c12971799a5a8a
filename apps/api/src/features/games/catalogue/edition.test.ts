import { expect, test } from 'vitest';
import { freshSite } from '../../../testing/site';
import { BATCH, perEdition } from './edition';

test('while a large catalogue loads again, a search is answered from the last edition', async () => {
  const { db } = await freshSite();
  const kept = perEdition<{ size: number }>();
  const [old, fresh] = [{ size: BATCH + 1 }, { size: BATCH + 2 }];
  await kept(db, async () => old, 'nobody');
  await db.game.update({ where: { slug: 'chess' }, data: { name: 'Shah' } });

  let finish = () => {};
  const loading = new Promise<typeof fresh>((resolve) => (finish = () => resolve(fresh)));
  expect(await kept(db, () => loading, 'nobody')).toBe(old);
  finish();
  await expect.poll(() => kept(db, () => loading, 'nobody')).toBe(fresh);
});
