import { expect, test } from 'vitest';
import { addPlayer } from '../../testing/players';
import { checkOut, sharedShop, stockShop } from '../../testing/shop';
import { addStaff } from '../../testing/staff';
import { press } from '../../testing/stripe';
import { zipOf } from '../../testing/zips';

const { site, stripe } = await sharedShop({ LOG_LEVEL: 'silent' });
const admin = await addStaff(site);
const form = {
  slug: 'racer',
  name: 'Racer',
  category: 'Popular',
  price: '19.99',
  discount_percentage: 0,
  star: 5,
} as const;

test('a refund goes through Stripe once, ends the download, and outlives the buyer', async () => {
  const buyer = await addPlayer(site);
  const { url, order_id } = await checkOut(buyer, 1);
  const refund = () => admin.send('admin/refund_order', { order_id, reason: 'Asked' });
  expect((await refund()).code).toBe(201);
  await press(url, 'pay');
  expect((await admin.call('admin/get_dashboard', { days: 1 })).days[0]?.sales).toBe('100.00');

  stripe.account.isDown = true;
  expect((await refund()).message).toMatch(/^Refund failed/);
  stripe.account.isDown = false;
  expect(await Promise.all([refund(), refund()])).toMatchObject([{ code: 200 }, { code: 200 }]);
  expect(stripe.saleAt(url).refundId).toBeDefined();
  const subjects = async () => (await site.mailTo(buyer.email)).map(({ subject }) => subject);
  await expect.poll(subjects).toHaveLength(2);
  expect(await subjects()).toContain('Your order from Playloft was refunded');
  expect((await buyer.send('shop/source_code_downlaod', { game_id: 1 })).code).toBe(403);

  await admin.call('admin/erase_player', { user_id: buyer.id, reason: 'Asked' });
  const { orders } = await admin.call('admin/list_orders', { query: order_id });
  expect(orders).toMatchObject([{ status: 'refunded', user_id: null, total: '100.00' }]);
});

test('a product goes on sale with its archive, which no release replaces', async () => {
  expect((await admin.send('admin/save_product', { ...form, price: '19,99' })).message).toContain(
    'such as 19.99',
  );
  expect(
    (await admin.send('admin/save_product', { ...form, discount_percentage: 99 })).message,
  ).toContain('0.50');
  const { id } = await admin.call('admin/save_product', form);
  expect((await site.visitor.send('shop/get_product', { navigate: 'racer' })).code).toBe(404);

  const zip = zipOf({
    'Racer/LICENSE.txt': 'One site',
    'Racer/ProjectSettings/ProjectVersion.txt': 'm_EditorVersion: 2021.3.18f1\r\n',
  });
  await admin.upload('admin/upload_product_archive', zip, { id, version: '25.1' });
  await admin.upload('admin/upload_product_archive', zip, { id: 2, version: '9' });
  await stockShop(site, '2.0.0');
  expect(await site.visitor.call('shop/get_product', { navigate: 'racer' })).toMatchObject({
    originalUnityVersion: '2021.3.18',
    licence: 'One site',
    bytes: zip.length,
    demo: null,
  });
  const { products } = await admin.call('admin/list_products');
  expect(products.map(({ archive }) => archive?.version)).toEqual(['2.0.0', '9', '2.0.0', '25.1']);
});
