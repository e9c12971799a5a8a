import { createHash } from 'node:crypto';
import { MESSAGES } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { beforeEach, describe, expect, test } from 'vitest';
import { loadConfig } from '../../platform/config';
import { HOUR_MS, MINUTE_MS } from '../../platform/clock';
import type { Client } from '../../testing/client';
import { addPlayer, returning } from '../../testing/players';
import { builtZip, cartOf, checkOut, sharedShop } from '../../testing/shop';
import { addStaff } from '../../testing/staff';
import { press } from '../../testing/stripe';
import { emit, secondsOn } from '../../testing/stripe/account';
import { settleOrders } from './settle';

const { site, stripe } = await sharedShop({ LOG_LEVEL: 'silent' });
const { account } = stripe;

beforeEach(() => {
  stripe.notify(site.url);
  account.isDown = false;
});

async function statusesOf(buyer: Client) {
  const { purchase_history } = await buyer.call('admin/get_source_code_purchase_history');
  return purchase_history.map(({ slug, status }) => `${slug} ${status}`);
}

async function linkFor(buyer: Client, base = site.url) {
  const link = await buyer.call('shop/source_code_downlaod', { game_id: 1 });
  return { ...link, url: link.url.replace('http://localhost:3000', base) };
}

/** A buyer who has paid for Chess, of which the site has not heard. */
async function unheardPayment(method: 'pay' | 'debit' = 'pay') {
  const buyer = await addPlayer(site);
  const order = await checkOut(buyer, 1);
  stripe.notify();
  await press(order.url, method);
  stripe.notify(site.url);
  const sale = stripe.saleAt(order.url);
  return { buyer, order, sale, checkout: sale.checkout };
}

describe('buying', () => {
  test('a buyer who pays and closes the tab has her download and a receipt', async () => {
    const buyer = await addPlayer(site);
    const order = await checkOut(buyer, 1, 2);
    const back = new URL((await press(order.url, 'pay')).headers.get('location')!);
    expect(back.searchParams.get('access_token')).toBe(order.access_token);

    expect(await statusesOf(buyer)).toEqual(['chess paid', 'block-burst paid']);
    expect((await buyer.call('shop/get_cart')).products).toEqual([]);
    expect(await site.mailTo(buyer.email)).toMatchObject([
      { text: expect.stringContaining('Total paid: 200.00 USD') },
    ]);
  });

  test('webhooks and return pages that arrive together make one order and one receipt', async () => {
    const { buyer, order, checkout } = await unheardPayment();
    await Promise.all(
      range(6).flatMap(() => [
        buyer.call('user/Capture_payment', order),
        emit(account, 'checkout.session.completed', checkout),
      ]),
    );
    await emit(account, 'checkout.session.expired', {
      ...checkout,
      status: 'expired',
      payment_status: 'unpaid',
    });
    expect(await statusesOf(buyer)).toEqual(['chess paid']);
    expect(await site.mailTo(buyer.email)).toHaveLength(1);
  });

  test('a double click or two tabs get one payment page', async () => {
    const buyer = await addPlayer(site);
    await buyer.call('shop/add_cart', cartOf(1));
    const before = account.sales.size;
    const orders = await Promise.all(range(8).map(() => buyer.call('user/Create_payment')));
    expect(new Set(orders.map(({ url }) => url)).size).toBe(1);
    expect(account.sales.size).toBe(before + 1);
  });

  test('a checkout of a changed cart shuts the earlier payment page', async () => {
    const buyer = await addPlayer(site);
    const [first, second] = [await checkOut(buyer, 1), await checkOut(buyer, 2)];
    expect((await press(first.url, 'pay')).status).toBe(410);
    expect(stripe.saleAt(second.url).checkout.amount_total).toBe(20_000);
  });

  test('a payment that the site has not heard of is not asked for again', async () => {
    const { buyer } = await unheardPayment();
    expect((await buyer.send('user/Create_payment')).message).toBe('Your cart is empty');
    expect(await statusesOf(buyer)).toEqual(['chess paid']);
  });

  test('a cart edited after checkout began does not change the order', async () => {
    const buyer = await addPlayer(site);
    const order = await checkOut(buyer, 1);
    await buyer.call('shop/remove_cart', cartOf(1));
    await buyer.call('shop/add_cart', cartOf(2));
    await press(order.url, 'pay');
    expect(await statusesOf(buyer)).toEqual(['chess paid']);
    expect((await buyer.call('shop/get_cart')).products).toMatchObject([{ id: 2 }]);
  });

  test('a decline, a cancel and an outage at Stripe keep the cart and say why', async () => {
    const buyer = await addPlayer(site);
    await buyer.call('shop/add_cart', cartOf(1));
    account.isDown = true;
    expect(await buyer.send('user/Create_payment')).toMatchObject({
      code: 503,
      message: expect.stringMatching(/^Payment failed: the payment service is not available/),
    });
    account.isDown = false;

    const order = await buyer.call('user/Create_payment');
    expect(await (await press(order.url, 'decline')).text()).toContain('declined');
    expect((await press(order.url, 'cancel')).headers.get('location')).toContain(
      'add-to-card-list?cancelled=1',
    );
    expect((await buyer.send('user/Capture_payment', order)).message).toBe(MESSAGES.paymentPending);
    expect((await buyer.call('shop/get_cart')).total).toBe('100.00');
  });

  test('only the buyer, with the order’s token, may capture it or see it', async () => {
    const { buyer, order } = await unheardPayment();
    const other = await addPlayer(site);
    expect((await other.send('user/Capture_payment', order)).code).toBe(403);
    expect((await buyer.send('user/Capture_payment', { ...order, access_token: 'x' })).code).toBe(
      403,
    );
    await buyer.call('user/Capture_payment', order);

    const ask = (client: Client) =>
      client.send('admin/get_source_code_purchase_history', { user_id: buyer.id });
    const askers = [site.visitor, other, await addStaff(site, 'moderator')];
    expect((await Promise.all(askers.map(ask))).map(({ code }) => code)).toEqual([401, 403, 403]);
    expect((await ask(await addStaff(site))).body?.purchase_history).toHaveLength(1);
  });
});

describe('webhooks', () => {
  test('a wrong or old signature, amount or currency fulfils nothing', async () => {
    const { buyer, checkout } = await unheardPayment();
    const type = 'checkout.session.completed';
    expect(await emit(account, type, checkout, { secret: 'whsec_other' })).toBe(400);
    expect(await emit(account, type, checkout, { timestamp: secondsOn(site.clock) - 301 })).toBe(
      400,
    );
    expect((await fetch(account.webhookUrl!, { method: 'POST' })).status).toBe(400);
    await emit(account, type, { ...checkout, amount_total: 1 });
    await emit(account, type, { ...checkout, currency: 'jpy' });
    expect(await statusesOf(buyer)).toEqual([]);
    expect(await site.mailTo('postmaster@localhost')).toMatchObject([
      { subject: 'A payment does not match its order' },
    ]);
  });

  test('a refund that is heard before its payment stays a refund', async () => {
    const { buyer, order, checkout } = await unheardPayment();
    const { payment_intent } = checkout;
    await emit(account, 'charge.refunded', { id: 'ch_1', payment_intent, refunded: true });
    await emit(account, 'checkout.session.completed', checkout);
    await emit(account, 'charge.dispute.closed', { id: 'dp_1', payment_intent, status: 'won' });
    expect(await statusesOf(buyer)).toEqual(['chess refunded']);
    expect((await buyer.send('user/Capture_payment', order)).message).toContain('was refunded');
  });

  test.each([
    ['won', 'paid'],
    ['lost', 'charged_back'],
  ])('a dispute suspends the download, and once %s leaves it %s', async (status, result) => {
    const { buyer, checkout } = await unheardPayment();
    const dispute = { id: 'dp_2', payment_intent: checkout.payment_intent };
    await emit(account, 'checkout.session.completed', checkout);
    await emit(account, 'charge.dispute.created', dispute);
    expect((await buyer.send('shop/source_code_downlaod', { game_id: 1 })).code).toBe(403);
    await emit(account, 'charge.dispute.closed', { ...dispute, status });
    await emit(account, 'charge.dispute.created', dispute);
    expect(await statusesOf(buyer)).toEqual([`chess ${result}`]);
  });

  test('a slow payment delivers once it clears, and returns to the cart if it bounces', async () => {
    const [good, bad] = [await unheardPayment('debit'), await unheardPayment('debit')];
    await emit(account, 'checkout.session.completed', good.checkout);
    expect(await statusesOf(good.buyer)).toEqual(['chess processing']);
    await emit(account, 'checkout.session.async_payment_succeeded', {
      ...good.checkout,
      payment_status: 'paid',
    });
    expect(await statusesOf(good.buyer)).toEqual(['chess paid']);

    bad.sale.paymentStatus = 'requires_payment_method';
    expect((await bad.buyer.send('user/Capture_payment', bad.order)).message).toMatch(
      /^Payment failed/,
    );
    expect((await bad.buyer.call('shop/get_cart')).total).toBe('100.00');
  });

  test('the job settles orders whose webhook never came', async () => {
    const paid = await unheardPayment();
    const { order_id } = await checkOut(await addPlayer(site), 1);
    stripe.notify();
    site.clock.advance(3 * HOUR_MS);
    await settleOrders(site.services);
    expect(await statusesOf(paid.buyer)).toEqual(['chess paid']);
    expect(await site.db.order.findUnique({ where: { id: order_id } })).toMatchObject({
      status: 'expired',
    });
  });
});

describe('downloads', () => {
  test('match their checksum, repeat, resume and expire', async () => {
    const buyer = await addPlayer(site);
    expect((await buyer.send('shop/source_code_downlaod', { game_id: 1 })).code).toBe(403);
    await press((await checkOut(buyer, 1)).url, 'pay');
    const { url, sha256, file_name } = await linkFor(buyer);
    const zip = Buffer.from(await (await fetch(url)).arrayBuffer());
    expect([file_name, zip]).toEqual(['chess-1.0.0.zip', builtZip('chess')]);
    expect(createHash('sha256').update(zip).digest('hex')).toBe(sha256);

    const rest = await fetch(url, { headers: { range: 'bytes=10-' } });
    expect([rest.status, Buffer.from(await rest.arrayBuffer())]).toEqual([206, zip.subarray(10)]);
    expect((await fetch(url.replace(/\.1\./, '.2.'))).status).toBe(403);
    site.clock.advance(6 * MINUTE_MS);
    expect((await fetch(url)).status).toBe(403);
  });

  test('outlast the flag, a partial refund too, and end with a full one', async () => {
    const { buyer, checkout } = await unheardPayment();
    const closed = await site.twin({ settings: stripe.settings });
    const returned = await returning(closed, buyer);
    stripe.notify(closed.url);
    await emit(account, 'checkout.session.completed', checkout);
    expect((await returned.send('user/Create_payment')).code).toBe(404);

    const { url } = await linkFor(returned, closed.url);
    const charge = { id: 'ch_2', payment_intent: checkout.payment_intent };
    await emit(account, 'charge.refunded', { ...charge, refunded: false });
    expect((await fetch(url)).status).toBe(200);
    await emit(account, 'charge.refunded', { ...charge, refunded: true });
    expect((await fetch(url)).status).toBe(403);
  });
});

test('the store does not start without its keys', () => {
  expect(() => loadConfig({ FEATURE_STORE: 'true' })).toThrow(
    'FEATURE_STORE=true needs STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET',
  );
});
