import { expect, test } from 'vitest';
import { addPlayer } from '../../testing/players';
import { cartOf, checkOut, sharedShop, stockShop } from '../../testing/shop';
import { press } from '../../testing/stripe';

const { site } = await sharedShop();

test('products have the shape that clients expect, and describe their real archive', async () => {
  const { products } = await site.visitor.call('shop/get_products');
  expect(products.map(({ category }) => category)).toEqual([
    'TopSellingCode',
    'TopTrending',
    'SpecialCode',
  ]);
  expect(products[0]).toMatchObject({
    navigate: '/purchase/source-code-chess',
    price: '200',
    discountPercentage: '50',
    sale_price: '100.00',
    latestVersion: '1.0.0',
    LatestReleaseDate: 'sep 16, 2025',
    originalUnityVersion: '',
  });
  const details = await site.visitor.call('shop/get_product', { navigate: products[0]!.navigate });
  expect(details).toMatchObject({
    demo: { slug: 'chess' },
    files: ['README.md'],
    licence: 'Yours',
  });
});

test('the store’s pages and aliases resolve', async () => {
  const open = (path: string) => fetch(site.url + path, { redirect: 'manual' });
  expect(await (await open('/purchase/source-code-chess')).text()).toContain('Chess Source Code');
  expect((await open('/source-code-chess')).headers.get('location')).toBe(
    '/purchase/source-code-chess',
  );
  expect((await open('/source-code')).headers.get('location')).toBe('/purchase/source-code');
  expect((await open('/purchase/source-code-nothing')).status).toBe(404);
});

test('a forged price, name or quantity changes nothing', async () => {
  const buyer = await addPlayer(site);
  const forged = { game_id: '1', name: 'Free', value: '0.01', quantity: -5 };
  await buyer.call('shop/add_cart', { game_details: JSON.stringify(forged) });
  const cart = await buyer.call('shop/add_cart', {
    game_details: JSON.stringify([forged, forged]),
  });
  expect(JSON.parse(cart.game_details)).toEqual([
    { game_id: 1, name: 'Chess', value: '100.00', quantity: 1 },
  ]);
  expect(cart).toMatchObject({ total: '100.00', currency: 'USD' });
  expect(await buyer.send('shop/remove_cart', cartOf(1))).toMatchObject({
    message: 'Removed successfully',
    body: { total: '0.00', game_details: '[]' },
  });
});

test.each(['{', '[]', 'null', '[{"game_id":1.5}]', '{"game_id":99999999999}', '[[{"game_id":1}]]'])(
  'game_details %s is refused with its cause',
  async (game_details) => {
    const answer = await (await addPlayer(site)).send('shop/add_cart', { game_details });
    expect(answer).toMatchObject({ code: 400, message: expect.stringContaining('game_id') });
  },
);

test('an unknown product, one that is owned, an empty cart and a child are refused', async () => {
  const buyer = await addPlayer(site);
  expect((await buyer.send('shop/add_cart', cartOf(1, 99))).message).toBe(
    'Add to Cart Failed: product 99 is not for sale',
  );
  expect((await buyer.send('user/Create_payment')).message).toBe('Your cart is empty');
  await press((await checkOut(buyer, 1)).url, 'pay');
  expect((await buyer.send('shop/add_cart', cartOf(1))).message).toContain('already bought Chess');

  const child = await addPlayer(site, 'Kid', { email: null, parentEmail: 'parent@example.com' });
  expect((await child.send('shop/add_cart', cartOf(1))).message).toContain('child');
});

test('a new release replaces the archives, and keeps the operator’s prices', async () => {
  await site.db.product.update({
    where: { id: 3 },
    data: { priceMinor: 1999, discountPercent: 30 },
  });
  await stockShop(site, '1.1.0');
  expect(await site.visitor.call('shop/get_product', { navigate: 'goal-clash' })).toMatchObject({
    latestVersion: '1.1.0',
    price: '19.99',
    sale_price: '13.99',
  });
});
