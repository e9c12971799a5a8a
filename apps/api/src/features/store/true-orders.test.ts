/** An order says what really became of its money, and a price means what its author meant. */
import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../platform/clock';
import { addPlayer, returning } from '../../testing/players';
import { cartOf, checkOut, sharedShop } from '../../testing/shop';
import { addStaff } from '../../testing/staff';
import { press } from '../../testing/stripe';
import { emit, failRefund, LIVE_KEY } from '../../testing/stripe/account';
import { catchUpWithReversals } from './news';

const { site, stripe } = await sharedShop({ LOG_LEVEL: 'silent' });
const { account } = stripe;
const admin = await addStaff(site);

const toOperator = async () =>
  (await site.mailTo('postmaster@localhost')).map(({ subject }) => subject);

async function paidOrder() {
  const { url, order_id } = await checkOut(await addPlayer(site), 1);
  await press(url, 'pay');
  const sale = stripe.saleAt(url);
  const read = () => site.db.order.findUniqueOrThrow({ where: { id: order_id } });
  return {
    sale,
    order_id,
    payment_intent: sale.checkout.payment_intent,
    status: async () => (await read()).status,
  };
}

/** Production refuses the stand-in's address, so this one becomes public after its start. */
async function publicTwin(settings = {}) {
  const twin = await site.twin({
    settings: { FEATURE_STORE: 'true', ...stripe.settings, ...settings },
  });
  twin.services.config.isProduction = true;
  return twin;
}

test('a refund that fails at the bank leaves the order paid, and it can be refunded again', async () => {
  const { sale, order_id, status } = await paidOrder();
  const refund = () => admin.call('admin/refund_order', { order_id, reason: 'Asked' });
  await refund();
  await failRefund(account, sale);
  expect(await status()).toBe('paid');
  await expect.poll(toOperator).toContain('A refund has failed');

  expect((await refund()).status).toBe('refunded');
  await catchUpWithReversals(site.services);
  expect(await status()).toBe('refunded');
});

test('a refund and its failure may be heard in either order, or not by webhook at all', async () => {
  const { payment_intent, status } = await paidOrder();
  const charge = { id: 'ch_late', payment_intent, refunded: true };
  stripe.notify();
  await emit(account, 'charge.refunded', charge);
  await catchUpWithReversals(site.services);
  expect(await status()).toBe('refunded');

  site.clock.advance(MINUTE_MS);
  stripe.notify(site.url);
  await emit(account, 'refund.failed', { id: 're_late', payment_intent });
  await catchUpWithReversals(site.services);
  expect(await status()).toBe('paid');

  site.clock.advance(MINUTE_MS);
  await emit(account, 'charge.refunded', charge);
  expect(await status()).toBe('refunded');
});

test.each([
  ['block', 'paid'],
  ['resolution', 'charged_back'],
])('a dispute that is prevented by a %s leaves the order %s', async (case_type, result) => {
  const { payment_intent, status } = await paidOrder();
  await emit(account, 'charge.dispute.created', {
    id: 'dp_prevented',
    payment_intent,
    status: 'prevented',
    balance_transactions: [],
    payment_method_details: { card: { case_type } },
  });
  expect(await status()).toBe(result);
});

test('funds that are reinstated after a lost dispute make the order paid again', async () => {
  const { payment_intent, status } = await paidOrder();
  const dispute = { id: 'dp_appealed', payment_intent };
  await emit(account, 'charge.dispute.created', dispute);
  await emit(account, 'charge.dispute.closed', { ...dispute, status: 'lost' });
  await emit(account, 'charge.dispute.funds_reinstated', { ...dispute, status: 'won' });
  expect(await status()).toBe('paid');
});

test('the operator hears once of money that has no order, and is reminded until it is returned', async () => {
  const checkout = { id: 'cs_lost', payment_status: 'paid', payment_intent: 'pi_stray' };
  await emit(account, 'checkout.session.completed', checkout);
  await emit(account, 'checkout.session.completed', checkout);
  await expect
    .poll(async () => (await toOperator()).filter((subject) => subject.includes('does not match')))
    .toHaveLength(1);
  const faults = async () => (await admin.call('admin/get_dashboard')).faults.join();
  expect(await faults()).toContain('pi_stray');
  await emit(account, 'charge.refunded', { id: 'ch', payment_intent: 'pi_stray', refunded: true });
  expect(await faults()).not.toContain('pi_stray');
});

test('on a public site a test key takes orders from staff alone, which are marked and are no sales', async () => {
  const openBefore = await addPlayer(site);
  const { url: oldPage } = await checkOut(openBefore, 2);
  const open = await publicTwin();
  stripe.notify(open.url);
  await press(oldPage, 'pay');
  expect((await openBefore.send('shop/source_code_downlaod', { game_id: 2 })).code).toBe(403);

  const tester = await addPlayer(open, undefined, { email: admin.email });
  await expect(checkOut(tester, 2)).rejects.toThrow('only staff can order');
  await site.db.player.update({ where: { id: tester.id }, data: { emailVerified: true } });
  const { url, order_id } = await checkOut(tester, 2);
  await press(url, 'pay');

  const live = await publicTwin({ STRIPE_SECRET_KEY: LIVE_KEY });
  await press((await checkOut(await returning(live, openBefore), 2)).url, 'pay');
  const script = await addStaff(open, 'admin', 'a script');
  expect((await script.call('admin/list_orders', { query: order_id })).orders).toMatchObject([
    { status: 'paid', is_test: true },
  ]);
  expect((await script.call('admin/get_dashboard', { days: 1 })).days[0]?.sales).toBe('100.00');
  expect((await script.call('admin/list_products')).products.map(({ sold }) => sold)).toEqual([
    0, 1, 0,
  ]);
  stripe.notify(site.url);
});

test('after a change of currency a product keeps its price, and waits for a new one', async () => {
  const buyer = await addPlayer(site);
  await buyer.call('shop/add_cart', cartOf(1));
  const yen = await site.twin({
    settings: { FEATURE_STORE: 'true', ...stripe.settings, STORE_CURRENCY: 'JPY' },
  });
  const seller = await addStaff(yen);
  expect((await yen.visitor.call('shop/get_products')).products).toEqual([]);
  expect((await (await returning(yen, buyer)).send('user/Create_payment')).code).toBe(201);
  const [chess] = (await seller.call('admin/list_products')).products;
  expect(chess).toMatchObject({ price: '200.00', currency: 'USD' });
  expect((await seller.call('admin/get_dashboard')).faults.join()).toContain('price in JPY');

  await seller.call('admin/save_product', { ...chess!, price: '30000' });
  expect((await yen.visitor.call('shop/get_products')).products).toMatchObject([
    { slug: 'chess', sale_price: '15000', currency: 'JPY' },
  ]);
});
